#include "nav/traversal/jump_executor.hpp"

#include <utility>

namespace ledgehound {
namespace {

/// A body at rest this near its take-off jumps from where it is.
constexpr double kAtTakeoff = 0.03;

/// Past its expected landing, it still leads a moving target by this long.
constexpr Tick kLeastLead = 2;
/// It reaches for a hold from this near, and for a wall only across this gap.
constexpr double kCatchDistance = 0.4;
constexpr double kCatchGap = 0.12;
/// From a hold, a jump that goes less far across than this goes straight up.
constexpr double kWorthLeaning = 0.2;

}  // namespace

Buttons JumpExecutor::buttons(const Body& body, Tick now, const SurfaceMap& map) {
    begun_ = true;
    if (!rebounds_.empty() && can_rebound(body) &&
        (air_ > 0 || (!launched() && body.sprung == 1))) {
        plan_ = rebounds_.front();
        rebounds_ = rebounds_.subspan(1);
        earlier_air_ += std::max(std::exchange(air_, 0), 1);
        from_ = kNoSurface;
        heading_ = 0;
    }
    if (air_ == 0) {
        via_ = plan_.via + map.offset(from_, now).x;
        if (const auto buttons = run_up(body, now, map)) return *buttons;
    }
    via_ += body.drift * kTickSeconds;
    const double x = waypoint(body, now, map);
    Buttons presses = plan_.technique.buttons(air_++, map.gait());
    // A press that catches nothing is released, so as to be made again.
    if (at_hold(body, map)) return presses.set(Button::Up, !body.held.has(Button::Up));
    // Steering on a hold would climb. The launch has yet to leave it.
    if (body.climbing())
        return presses | Buttons::toward(std::abs(x - body.position.x) > kWorthLeaning
                                             ? sign(x - body.position.x)
                                             : 0);
    // A dash goes the way that is held, and cannot be braked.
    if (presses.has(Button::Dash)) return presses | Buttons::toward(sign(x - body.position.x));
    return presses | steer(body, x, map.gait());
}

/// Nothing once it is time to launch.
std::optional<Buttons> JumpExecutor::run_up(const Body& body, Tick now, const SurfaceMap& map) {
    const double takeoff = plan_.takeoff + map.offset(from_, now).x;
    const double ahead = takeoff - body.position.x;

    if (body.climbing() && from_ != kNoSurface && heading_ == 0) {
        // It counts as at a hold from some way off.
        const Buttons nearer = climb_toward(
            body, map[from_].at(plan_.start) + plan_.off_start.value_or(Vec2{}), map.gait());
        if (!nearer.empty() && ++approach_ < kLongestApproach) return nearer;
        heading_ = ahead < 0 ? -1 : 1;
    }
    if (body.climbing() && plan_.technique.launch != Launch::WalkOff) {
        const bool there =
            body.grip == Grip::Crawl || from_ == kNoSurface || ahead * heading_ <= kAtTakeoff;
        if (there && !body.held.has(Button::Jump)) return std::nullopt;
        return Buttons::toward(there ? 0 : heading_);
    }
    if (plan_.technique.launch == Launch::WalkOff) return walk_off(body, now, map, takeoff);

    if (heading_ == 0) heading_ = sign(ahead);
    const double half_stride = body.velocity.x * heading_ * kTickSeconds / 2;
    const bool there = ahead * heading_ <= std::max(half_stride, kAtTakeoff);
    const bool last_chance = !body.grounded() && body.coyote <= 1;
    if ((there || last_chance) && !body.held.has(Button::Jump)) return std::nullopt;
    return there ? Buttons::toward(sign(body.velocity.x)) : Buttons::toward(heading_);
}

/// Nothing once the body is off.
std::optional<Buttons> JumpExecutor::walk_off(const Body& body, Tick now, const SurfaceMap& map,
                                              double takeoff) const {
    if (!body.supported()) return std::nullopt;
    const int way = sign(plan_.takeoff - plan_.start);
    if (body.climbing()) return Buttons::toward(way);
    const double x = waypoint(body, now, map);
    if ((x - takeoff) * way <= kAtTakeoff) return Buttons::toward(way);
    // Steering may be content just short of the edge.
    const Buttons buttons = steer(body, x, map.gait());
    return buttons.empty() && body.velocity.x == 0 ? Buttons::toward(way).set(Button::Walk)
                                                   : buttons;
}

double JumpExecutor::waypoint(const Body& body, Tick now, const SurfaceMap& map) const {
    if (air_ < plan_.turn) return via_;
    // Aim where the target will be, less how far the speed kept from a platform will carry us.
    const Tick left = std::max(plan_.air_time - air_, kLeastLead);
    return plan_.aim + map.offset(to_, now + left).x - body.drift * to_seconds(left);
}

bool JumpExecutor::at_hold(const Body& body, const SurfaceMap& map) const {
    if (!map.has_holds() || to_ == kNoSurface || !map[to_].is_hold() || body.supported())
        return false;
    const Vec2 away = map[to_].nearest(body.position) - body.position;
    if (map[to_].grip == Grip::Crawl)
        return length(away) < kCatchDistance && -dot(away, map[to_].normal) < kCatchGap;
    return std::abs(away.y) < kCatchDistance && std::abs(away.x) < map.gait().width &&
           map.terrain().ladder_at(map.gait().box(body.position));
}

bool JumpExecutor::finished(const Body& body, Tick now, const SurfaceMap& map) const {
    if (body.climbing()) return launched() || (from_ != kNoSurface && !map[from_].is_hold());
    return body.grounded() && (launched() || map.locate(body, now, from_).surface != from_);
}

}  // namespace ledgehound
