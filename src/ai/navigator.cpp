#include "ai/navigator.hpp"

namespace ledgehound {
namespace {

constexpr Tick kSettled = 10;
/// It stands at least this far inside the end of her surface.
constexpr double kEdgeInset = 0.12;
constexpr double kDeepestLook = 60;

}  // namespace

Buttons Navigator::pursue(const Agent& agent, const Quarry& quarry, const Spacing& spacing) {
    return travel(agent, quarry, spacing, true);
}

Buttons Navigator::go_to(const Agent& agent, Vec2 place) {
    return travel(agent, {place, agent.gait().box(place)}, {}, false);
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
        buttons = steering_.chase(agent, place, x, reckless);
    } else if (steering_.committed() && !agent.body.grounded()) {
        buttons = steering_.chase(agent, place, x, false);
    } else {
        steering_ = {};
        buttons = follower_.follow(agent, goal_for(agent, place, spacing));
        const bool at_leisure =
            !follower_.committed() && agent.body.grounded() && agent.body.carrier() == kFixed;
        if (spacing.hang_back && at_leisure && buttons.direction() != 0) buttons.set(Button::Walk);
        if (navigation == Navigation::Hybrid && sensors_take_over(agent, buttons)) {
            const Vec2 feet = agent.body.position;
            const Vec2 onward =
                buttons.empty() ? place.feet : feet + Vec2{buttons.direction() * 3.0, 0};
            buttons = steering_.chase(agent, {onward, agent.gait().box(onward)}, onward.x, false);
        }
    }
    const bool has_link = follower_.directions().link != kNoLink;
    still_ = buttons.empty() && agent.body.grounded() && !has_link ? still_ + 1 : 0;
    return buttons;
}

/// Where the graph knows nothing: off its surfaces, or up against something that has moved in.
bool Navigator::sensors_take_over(const Agent& agent, Buttons planned) const {
    if (follower_.committed() || !agent.body.grounded()) return false;
    if (follower_.directions().status == RouteStatus::Absent) return true;
    const int way = planned.direction();
    const double look_ahead = agent.archetype().senses.look_ahead;
    const Box box = agent.gait().box(agent.body.position);
    if (way == 0 || !agent.probe.has_mechanisms(box.grown(look_ahead))) return false;
    const auto contact = agent.probe.sweep(box, {way * look_ahead, 0}, {.except = kFixed});
    return contact && agent.probe.terrain().mechanisms()[contact->mechanism].piece().moves() &&
           Sensors(agent).wall(way, look_ahead);
}

Goal Navigator::goal_for(const Agent& agent, const Quarry& place, const Spacing& spacing) {
    const SurfaceMap& map = agent.role.router().surfaces();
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
