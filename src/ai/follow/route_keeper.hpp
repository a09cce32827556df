#pragma once

#include "ai/agent.hpp"
#include "nav/timed/timed_search.hpp"

namespace ledgehound {

/// One traveller's route, and what it has found closed. A link once chosen is kept until something
/// changes, so two equal ways never cause dithering.
class RouteKeeper {
public:
    /// Asks the router again if need be, for a body at `here`.
    void update(const Agent& agent, Spot here, const Goal& goal);
    /// The next `update` starts afresh.
    void forget();

    /// Leaves a link that does not work out of its routes for a while.
    void close(int link, Tick now);
    /// The same for what no timing gets past.
    void close(const Blockage& blockage, Tick now);

    const Directions& directions() const { return directions_; }
    const Closures& closures() const { return closures_; }
    /// Why those of the closures that the timed planner made are closed.
    const std::vector<Blockage>& blockages() const { return blockages_; }

private:
    void reopen(const Agent& agent);

    Directions directions_;
    /// What `directions_` were asked for. None if they must be asked for again.
    struct Question {
        int from = kNoSurface;  ///< Sections.
        int to = kNoSurface;
        Vec2 point;
        std::uint64_t outlook = 0;
    };
    std::optional<Question> asked_;

    Closures closures_;  ///< Its first cut is the goal's, if that has one.
    Spot goal_cut_;
    std::vector<Blockage> blockages_;
    Tick closed_at_ = 0;
    Tick retry_after_ = 0;  ///< Grows while the only way stays blocked.
};

}  // namespace ledgehound
