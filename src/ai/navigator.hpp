#pragma once

#include "ai/follow/follower.hpp"
#include "ai/sensor_steering.hpp"

namespace ledgehound {

/// How a chaser leaves room for the others.
struct Spacing {
    double aside = 0;        ///< Where to stand, from the target.
    double stand_back = 0;   ///< How much farther back, where several would wait at one point.
    bool hang_back = false;  ///< It is treading on another's heels, and should ease off.
};

/// Whether something that moves or vanishes is near enough to matter to a body that stands or
/// paces. Where nothing is, such a body needs no graph.
bool near_dynamic_terrain(const Agent& agent);

/// Gets a body somewhere, by whichever `navigation` its archetype has.
class Navigator {
public:
    Buttons pursue(const Agent& agent, const Quarry& quarry, const Spacing& spacing = {});
    /// To a place, taking no chances.
    Buttons go_to(const Agent& agent, Vec2 place);
    /// To a goal on its own graph.
    Buttons follow(const Agent& agent, const Goal& goal);

    /// To the shelter that is nearest to `place`, by the graph, whatever its `navigation`.
    Buttons take_cover(const Agent& agent, Vec2 place);
    /// Goes on with the jump that it is in, if it is in one.
    Buttons carry_on(const Agent& agent);
    /// Where that jump will have taken the body after `ticks`. Nothing if it is in none.
    std::optional<Body> body_after(const Agent& agent, Tick ticks) const;
    /// In place of those, while it stands or paces: whether nothing will come to harm it there.
    bool can_stay(const Agent& agent);
    void interrupt();
    /// In a jump that must be finished before anything else.
    bool committed() const { return follower_.committed() || steering_.committed(); }
    /// Whether it can let go of the buttons for `ticks`, to strike or to start, and come to no
    /// harm.
    bool can_pause(const Agent& agent, Tick ticks) const;
    /// Whether it may be slowed to a walk: it is in no jump and on no timed plan.
    bool at_leisure(const Body& body) const;
    /// It has stood still for a moment with nothing left to try: there, or as near as it gets.
    bool settled() const;

    const Follower& follower() const { return follower_; }

private:
    Buttons travel(const Agent& agent, const Quarry& place, const Spacing& spacing, bool reckless);
    Goal goal_for(const Agent& agent, const Quarry& place, const Spacing& spacing);
    Buttons last_climb(const Agent& agent, Vec2 feet, Buttons buttons) const;
    Buttons note_stillness(const Body& body, Buttons buttons);

    Follower follower_;
    SensorSteering steering_;
    Goal place_;  ///< Kept while the target is in the air, so its jumps do not turn it about.
    bool airborne_ = true;
    Tick still_ = 0;
};

}  // namespace ledgehound
