#include "nav/manoeuvre.hpp"

#include "movement/controller.hpp"

namespace ledgehound {
namespace {

/// Steering is content with coming to rest this near.
constexpr double kNearEnough = 0.015;
/// A body at rest this near its take-off jumps from where it is.
constexpr double kAtTakeoff = 0.03;

Tick air_jump_interval(const Gait& gait) {
    return to_ticks(gait.air_jump_speed / gait.gravity) + 2;
}

double speed_change(const Body& body, const Gait& gait) {
    const double rate = body.grounded() ? gait.ground_acceleration : gait.air_acceleration;
    return std::max(rate * kTickSeconds, 1e-6);
}

/// How far a body coasts, braking by `change` a tick: the exact sum, not v * v / 2a.
double coast(double speed, double change) {
    const double ticks = std::floor(std::abs(speed) / change);
    return sign(speed) * ticks * (std::abs(speed) - change * (ticks + 1) / 2) * kTickSeconds;
}

}  // namespace

Buttons Technique::buttons(Tick air, const Gait& gait) const {
    // Every press needs a tick of release before it.
    bool jump = launch != Launch::WalkOff && air < std::max(hold, 1) &&
                (air_jumps == 0 || air < first_air_jump - 1);
    if (air_jumps > 0 && air >= first_air_jump) {
        const Tick interval = air_jump_interval(gait);
        const Tick since = air - first_air_jump;
        const bool last = since >= (air_jumps - 1) * interval;
        jump = last ? since < (air_jumps + 1) * interval : since % interval != interval - 1;
    }
    return Buttons{}
        .set(Button::Jump, jump)
        .set(Button::Down, launch == Launch::Drop && air == 0)
        .set(Button::Dash, air == dash);
}

Tick Technique::last_press(const Gait& gait) const {
    const Tick jump =
        air_jumps > 0 ? first_air_jump + (air_jumps - 1) * air_jump_interval(gait) : 0;
    return std::max(jump, dash == kNever ? 0 : dash + gait.dash_ticks);
}

double stopping_point(const Body& body, const Gait& gait) {
    // A dash runs its course, and ends at no more than a run.
    const double dash = body.velocity.x * to_seconds(body.dashing);
    const double speed = body.dashing > 0
                             ? std::clamp(body.velocity.x, -gait.run_speed, gait.run_speed)
                             : body.velocity.x;
    return body.position.x + dash + coast(speed, speed_change(body, gait));
}

Buttons steer(const Body& body, double x, const Gait& gait) {
    const double change = speed_change(body, gait);
    const double ahead = x - body.position.x;
    if (body.velocity.x == 0 && std::abs(ahead) < kNearEnough) return {};
    // Far off, with room to brake whatever it presses, there is nothing to weigh up.
    const double top = std::abs(body.velocity.x) + change;
    if (ahead * body.velocity.x >= 0 &&
        2 * change * std::abs(ahead) > top * (top + 2 * change) * kTickSeconds) {
        return Buttons::toward(sign(ahead));
    }

    const auto shortfall = [&](Buttons buttons) {
        const double speed = approach(body.velocity.x, wanted_speed(buttons, gait), change);
        return x - (body.position.x + speed * kTickSeconds + coast(speed, change));
    };
    const double coasting = shortfall({});
    if (std::abs(coasting) < kNearEnough) return {};

    const int way = sign(coasting);
    if (body.velocity.x * way < -change) return {};
    const Buttons run = Buttons::toward(way);
    const double running = shortfall(run);
    if (running * way > -kNearEnough) return run;
    const Buttons walk = run | Buttons{Button::Walk};
    const double walking = shortfall(walk);
    // Stopping short and creeping on is safe; overshooting may be over an edge. Only from rest,
    // where there is no smaller step, will a nearer miss do.
    const double allowed = body.velocity.x == 0 ? std::abs(coasting) * 0.9 : kNearEnough;
    return walking * way > -allowed ? walk : Buttons{};
}

Buttons Pilot::fly(const Body& body, Tick now, const SurfaceMap& map) {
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
std::optional<Buttons> Pilot::run_up(const Body& body, Tick now, const SurfaceMap& map) {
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

double Pilot::waypoint(const Body& body, Tick now, const SurfaceMap& map) const {
    if (air_ < plan_.turn) return via_;
    // Aim where the target will be, less how far the speed kept from a platform will carry us.
    const Tick left = std::max(plan_.air_time - air_, 2);
    return plan_.aim + map.offset(to_, now + left).x - body.drift * to_seconds(left);
}

bool Pilot::finished(const Body& body, Tick now, const SurfaceMap& map) const {
    return body.grounded() && (launched() || map.locate(body, now, from_).surface != from_);
}

}  // namespace ledgehound
