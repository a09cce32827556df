#pragma once

#include "analysis/solver/distance_field.hpp"
#include "analysis/solver/route_runner.hpp"

namespace ledgehound {

/// Plays the last stretch of an objective, which the graph does not know: a link leads from ground
/// to ground, but an exit may hang over a pit, and a lever may be behind an arrow slit.
class FinalApproach {
public:
    /// `start` has the doors and levers as they are before the objective.
    FinalApproach(const Attempt& start, const Objective& objective, const RouteRunner& runner);

    /// Whether a jump from `stand` could do the objective, at some time, if nothing were in the
    /// way.
    bool in_range(const SurfaceMap& map, Spot stand) const;

    /// Tries each jump from where the player stands, waiting for what moves or blinks.
    std::optional<Attempt> by_jump(const Attempt& from) const;

    /// Searches over the buttons themselves. Gives the objective done; failing that, an attempt on
    /// each surface that was landed on and that no route leads to. Hits are taken only if need be.
    std::vector<Attempt> by_search(const Attempt& from, const DistanceField& field) const;

private:
    bool in_range(Vec2 feet) const;
    std::vector<Attempt> moments(const Attempt& from) const;
    std::vector<Attempt> search(const Attempt& from, const DistanceField& field,
                                int most_hits) const;
    std::optional<Attempt> try_jumps(const Attempt& from) const;
    std::optional<Attempt> fly(Attempt attempt, JumpExecutor executor, Spot home) const;
    std::optional<Attempt> conclude(const Attempt& attempt, Spot home) const;
    std::optional<Attempt> strike(Attempt attempt, Button button, int way, Spot home) const;

    Objective objective_;
    RouteRunner runner_;
    const Role& role_;
    const JumpTable& jump_table_;
    std::vector<bool> levers_;  ///< As the objective should leave them.
};

}  // namespace ledgehound
