#include "nav/traversal/jump_executor.hpp"

namespace ledgehound {
namespace {

/// A body at rest this near its take-off jumps from where it is.
constexpr double kAtTakeoff = 0.03;

/// Past its expected landing, it still leads a moving target by this long.
constexpr Tick kLeastLead = 2;

}  // namespace

Buttons JumpExecutor::buttons(const Body& body, Tick now, const SurfaceMap& map) {
    begun_ = true;
    if (!launched()) {
        via_ = plan_.via + map.offset(from_, now).x;
        if (const auto buttons = run_up(body, now, map)) return *buttons;
    }
    via_ += body.drift * kTickSeconds;
    const double x = waypoint(body, now, map);
    const Buttons presses = plan_.technique.buttons(air_++, map.gait());
    // A dash goes the way that is held, and cannot be braked.
    if (presses.has(Button::Dash)) return presses | Buttons::toward(sign(x - body.position.x));
    return presses | steer(body, x, map.gait());
}

/// Nothing once it is time to launch.
std::optional<Buttons> JumpExecutor::run_up(const Body& body, Tick now, const SurfaceMap& map) {
    const double takeoff = plan_.takeoff + map.offset(from_, now).x;
    const double ahead = takeoff - body.position.x;

    if (plan_.technique.launch == Launch::WalkOff) {
        if (!body.grounded()) return std::nullopt;
        const int way = sign(plan_.takeoff - plan_.start);
        const double x = waypoint(body, now, map);
        if ((x - takeoff) * way <= kAtTakeoff) return Buttons::toward(way);
        // Steering may be content just short of the edge.
        const Buttons buttons = steer(body, x, map.gait());
        return buttons.empty() && body.velocity.x == 0 ? Buttons::toward(way).set(Button::Walk)
                                                       : buttons;
    }

    if (heading_ == 0) heading_ = sign(ahead);
    const double half_stride = body.velocity.x * heading_ * kTickSeconds / 2;
    const bool there = ahead * heading_ <= std::max(half_stride, kAtTakeoff);
    const bool last_chance = !body.grounded() && body.coyote <= 1;
    if ((there || last_chance) && !body.held.has(Button::Jump)) return std::nullopt;
    return there ? Buttons::toward(sign(body.velocity.x)) : Buttons::toward(heading_);
}

double JumpExecutor::waypoint(const Body& body, Tick now, const SurfaceMap& map) const {
    if (air_ < plan_.turn) return via_;
    // Aim where the target will be, less how far the speed kept from a platform will carry us.
    const Tick left = std::max(plan_.air_time - air_, kLeastLead);
    return plan_.aim + map.offset(to_, now + left).x - body.drift * to_seconds(left);
}

bool JumpExecutor::finished(const Body& body, Tick now, const SurfaceMap& map) const {
    return body.grounded() && (launched() || map.locate(body, now, from_).surface != from_);
}

}  // namespace ledgehound
