#pragma once

#include "ai/feeler.hpp"
#include "ai/follower.hpp"

namespace ledgehound {

/// Gets a body somewhere, by whichever `navigation` its archetype has.
class Traveller {
public:
    /// After her, to stand `aside` of her where there is room.
    Buttons pursue(const Agent& agent, const Quarry& quarry, double aside = 0);
    /// To a place, taking no chances.
    Buttons go_to(const Agent& agent, Vec2 place);

    void interrupt();
    /// In a jump that must be finished before anything else.
    bool committed() const { return follower_.committed() || feeler_.committed(); }
    /// It has stood still for a moment with nothing left to try: there, or as near as it gets.
    bool settled() const;

    const Follower& follower() const { return follower_; }

private:
    Buttons travel(const Agent& agent, const Quarry& place, double aside, bool reckless);
    Goal goal_for(const Agent& agent, const Quarry& place, double aside);
    bool sensors_take_over(const Agent& agent, Buttons planned) const;

    Follower follower_;
    Feeler feeler_;
    Goal place_{{1e9, 1e9},
                {}};  ///< Kept while she is in the air, so her jumps do not turn it about.
    Tick still_ = 0;
};

}  // namespace ledgehound
