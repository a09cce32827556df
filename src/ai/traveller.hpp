#pragma once

#include "ai/feeler.hpp"
#include "ai/follower.hpp"

namespace ledgehound {

/// Gets a body somewhere, by whichever `navigation` its archetype has.
class Traveller {
public:
    /// Buttons toward `place`, to stand `aside` of it where there is room.
    Buttons travel(const Agent& agent, const Quarry& place, double aside = 0);

    void interrupt();
    /// In a jump that must be finished before anything else.
    bool committed() const { return follower_.committed() || feeler_.committed(); }
    /// It has stood still for a moment with nothing left to try: there, or as near as it gets.
    bool settled() const;

    const Follower& follower() const { return follower_; }

private:
    Goal goal_for(const Agent& agent, const Quarry& place, double aside);
    bool sensors_take_over(const Agent& agent, Buttons planned);

    Follower follower_;
    Feeler feeler_;
    Spot place_spot_;  ///< Kept while she is in the air, so that her jumps do not turn it about.
    Vec2 place_point_{1e9, 1e9};
    Tick still_ = 0;
    bool on_graph_ = false;
};

}  // namespace ledgehound
