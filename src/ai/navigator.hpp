#pragma once

#include "ai/follower.hpp"
#include "ai/sensor_steering.hpp"

namespace ledgehound {

/// How a chaser leaves room for the others.
struct Spacing {
    double aside = 0;        ///< Where to stand, from her.
    double stand_back = 0;   ///< How much farther back, where several would wait at one point.
    bool hang_back = false;  ///< It is treading on another's heels, and should ease off.
};

/// Gets a body somewhere, by whichever `navigation` its archetype has.
class Navigator {
public:
    Buttons pursue(const Agent& agent, const Quarry& quarry, const Spacing& spacing = {});
    /// To a place, taking no chances.
    Buttons go_to(const Agent& agent, Vec2 place);

    void interrupt();
    /// In a jump that must be finished before anything else.
    bool committed() const { return follower_.committed() || steering_.committed(); }
    /// It has stood still for a moment with nothing left to try: there, or as near as it gets.
    bool settled() const;

    const Follower& follower() const { return follower_; }

private:
    Buttons travel(const Agent& agent, const Quarry& place, const Spacing& spacing, bool reckless);
    Goal goal_for(const Agent& agent, const Quarry& place, const Spacing& spacing);
    bool sensors_take_over(const Agent& agent, Buttons planned) const;

    Follower follower_;
    SensorSteering steering_;
    Goal place_;  ///< Kept while she is in the air, so her jumps do not turn it about.
    bool airborne_ = true;
    Tick still_ = 0;
};

}  // namespace ledgehound
