#include "ai/navigator.hpp"

#include "nav/graph/shelter.hpp"

namespace ledgehound {
namespace {

/// Standing still for this long is being settled.
constexpr Tick kSettled = 10;
/// Beyond its braking distance, in tiles: more than a tick's walk at any legal speed.
constexpr double kWatchDistance = 2;
/// It stands at least this far inside the end of the target's surface.
constexpr double kEdgeInset = 0.12;
/// How far below a target in the air it looks for the ground that it will land on.
constexpr double kDeepestLook = 60;

}  // namespace

bool near_dynamic_terrain(const Agent& agent) {
    const Terrain& terrain = agent.probe.terrain();
    if (terrain.mechanisms().empty()) return false;
    const double braking =
        std::abs(stopping_point(agent.body, agent.gait()) - agent.body.position.x);
    const Box near = agent.gait().box(agent.body.position).grown(braking + kWatchDistance);
    return agent.probe.has_mechanisms(near) &&
           std::ranges::any_of(agent.probe.mechanisms(near), [&](int id) {
               return is_dynamic(terrain.mechanisms()[id].piece());
           });
}

Buttons Navigator::pursue(const Agent& agent, const Quarry& quarry, const Spacing& spacing) {
    return travel(agent, quarry, spacing, true);
}

Buttons Navigator::go_to(const Agent& agent, Vec2 place) {
    return travel(agent, {place, agent.gait().box(place)}, {}, false);
}

Buttons Navigator::take_cover(const Agent& agent, Vec2 place) {
    const SurfaceMap& map = agent.map();
    // On the ground that it stands on, if that has any. Else the router finds the nearest.
    Spot spot = map.locate(agent.body, agent.now());
    if (!spot) spot = follower_.spot();
    if (spot) spot = map.nearest_shelter(spot, map[spot.surface].span().grown(1));
    steering_ = {};
    return note_stillness(agent.body, follower_.follow(agent, {place, spot}));
}

bool Navigator::can_stay(const Agent& agent) {
    return agent.archetype().stationary || !near_dynamic_terrain(agent) ||
           follower_.can_stay(agent);
}

bool Navigator::can_pause(const Agent& agent, Tick ticks) const {
    if (committed()) return false;
    const Archetype& archetype = agent.archetype();
    const bool plans =
        archetype.navigation != Navigation::Sensors || follower_.is<Follower::Planning>();
    return archetype.stationary || !plans || !near_dynamic_terrain(agent) ||
           follower_.can_pause(agent, ticks);
}

bool Navigator::at_leisure(const Body& body) const {
    return !committed() && !follower_.is<Follower::Planning>() && body.grounded() &&
           body.carrier() == kFixed;
}

void Navigator::interrupt() {
    follower_.interrupt();
    steering_ = {};
    still_ = 0;
}

bool Navigator::settled() const {
    return still_ >= kSettled;
}

Buttons Navigator::travel(const Agent& agent, const Quarry& place, const Spacing& spacing,
                          bool reckless) {
    const Navigation navigation = agent.archetype().navigation;
    const double x = place.feet.x + spacing.aside;
    Buttons buttons;
    if (navigation == Navigation::Sensors) {
        follower_.interrupt();
        buttons = steering_.chase(agent, place, x, reckless);
    } else if (steering_.committed() && !agent.body.grounded()) {
        buttons = steering_.chase(agent, place, x, false);
    } else {
        steering_ = {};
        buttons = follower_.follow(agent, goal_for(agent, place, spacing));
        if (spacing.hang_back && at_leisure(agent.body) && buttons.direction() != 0)
            buttons.set(Button::Walk);
        // The sensors take over where the graph knows nothing: on ground that is none of its
        // surfaces.
        if (navigation == Navigation::Hybrid && follower_.is<Follower::Recovering>() &&
            agent.body.grounded())
            buttons = steering_.chase(agent, {place.feet, agent.gait().box(place.feet)},
                                      place.feet.x, false);
    }
    return note_stillness(agent.body, buttons);
}

Buttons Navigator::note_stillness(const Body& body, Buttons buttons) {
    const bool more_to_do = follower_.directions().link != kNoLink ||
                            (follower_.is<Follower::Planning>() && !follower_.arrived());
    still_ = buttons.empty() && body.grounded() && !more_to_do ? still_ + 1 : 0;
    return buttons;
}

Goal Navigator::goal_for(const Agent& agent, const Quarry& place, const Spacing& spacing) {
    const SurfaceMap& map = agent.map();
    const Tick now = agent.now();
    const bool moved = airborne_ || place.feet != place_.point;
    airborne_ = !place.grounded;
    if (place.grounded && (moved || !place_.spot || map.carrier(place_.spot.surface))) {
        // A place that a lift has left is still reached by that lift.
        const Spot spot = agent.role.router().spot_at(place.feet, now);
        if (moved || spot) place_ = {place.feet, spot};
    } else if (!place.grounded && place_.spot) {
        place_.spot.x = place.feet.x - map.offset(place_.spot.surface, now).x;
        place_.point.x = place.feet.x;
    } else if (!place.grounded) {
        const Spot below = map.spot_below(place.feet, now, kDeepestLook);
        place_ = {below ? map.position(below, now) : place.feet, below};
    }

    Goal goal = place_;
    goal.point.x += spacing.aside;
    goal.stand_back = spacing.stand_back;
    if (!goal.spot) return goal;
    if (spacing.aside != 0) goal.spot.x = goal.point.x - map.offset(goal.spot.surface, now).x;
    goal.spot.x = map[goal.spot.surface].within(kEdgeInset).clamp(goal.spot.x);
    return goal;
}

}  // namespace ledgehound
