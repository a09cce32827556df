#include "movement/steering.hpp"

#include "movement/controller.hpp"

namespace ledgehound {
namespace {

/// Steering is content with coming to rest this near.
constexpr double kNearEnough = 0.015;
/// A climber takes its smallest step for no less than this share of it, so it never hunts.
constexpr double kWorthACreep = 0.6;
/// A slope is pressed along on an axis that has at least this share of it.
constexpr double kLeastShare = 0.38;
/// From rest, a step that overshoots must leave less than this share of the distance.
constexpr double kNearerMiss = 0.9;
/// Keeps the stopping distance finite for a body that cannot brake.
constexpr double kLeastSpeedChange = 1e-6;

double speed_change(const Body& body, const Gait& gait) {
    const double rate = body.grounded() ? gait.ground_acceleration : gait.air_acceleration;
    return std::max(rate * kTickSeconds, kLeastSpeedChange);
}

/// How far a body coasts, braking by `change` a tick: the exact sum, not v * v / 2a.
double coast(double speed, double change) {
    const double ticks = std::floor(std::abs(speed) / change);
    return sign(speed) * ticks * (std::abs(speed) - change * (ticks + 1) / 2) * kTickSeconds;
}

}  // namespace

Buttons crawl_buttons(const Body& body, int way) {
    const Vec2 along = clockwise_along(body.hold) * way;
    const auto part = [](double share) { return std::abs(share) > kLeastShare ? sign(share) : 0; };
    return Buttons::toward(part(along.x), part(along.y));
}

Buttons climb_toward(const Body& body, Vec2 point, const Gait& gait) {
    const double stride = climbing_speed(body.grip, {}, gait) * kTickSeconds;
    const double creep = climbing_speed(body.grip, {Button::Walk}, gait) * kTickSeconds;
    const auto way = [&](double left) {
        return std::abs(left) > creep * kWorthACreep ? sign(left) : 0;
    };
    const Vec2 to = point - body.position;
    const double along = dot(to, clockwise_along(body.hold));
    const bool crawls = body.grip == Grip::Crawl;
    Buttons buttons =
        crawls ? crawl_buttons(body, way(along)) : Buttons::toward(way(to.x), way(to.y));
    const double farthest = crawls ? std::abs(along) : std::max(std::abs(to.x), std::abs(to.y));
    if (farthest < stride) return buttons.set(Button::Walk, !buttons.empty());
    // A full stride would overshoot on the axis that is nearly there.
    if (crawls) return buttons;
    return Buttons::toward(std::abs(to.x) > stride / 2 ? sign(to.x) : 0,
                           std::abs(to.y) > stride / 2 ? sign(to.y) : 0);
}

double stopping_point(const Body& body, const Gait& gait) {
    if (body.climbing()) return body.position.x;
    // A dash runs its course, and ends at no more than a run.
    const double dash = body.velocity.x * to_seconds(body.dashing);
    const double speed = body.dashing > 0
                             ? std::clamp(body.velocity.x, -gait.run_speed, gait.run_speed)
                             : body.velocity.x;
    return body.position.x + dash + coast(speed, speed_change(body, gait));
}

Buttons steer(const Body& body, double x, const Gait& gait) {
    if (body.grip == Grip::Crawl) return {};
    if (body.grip == Grip::Ladder) return climb_toward(body, {x, body.position.y}, gait);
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
    const double allowed = body.velocity.x == 0 ? std::abs(coasting) * kNearerMiss : kNearEnough;
    return walking * way > -allowed ? walk : Buttons{};
}

}  // namespace ledgehound
