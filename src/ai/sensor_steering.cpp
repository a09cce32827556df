#include "ai/sensor_steering.hpp"

#include "movement/predictor.hpp"
#include "movement/steering.hpp"

namespace ledgehound {
namespace {

/// Nearer than this to where it wants to be, it stands still.
constexpr double kThere = 0.15;
/// A target at least this far up or down is on another floor.
constexpr double kOtherFloor = 0.9;
/// It stops this far from a wall that it cannot jump.
constexpr double kWallGap = 0.05;
/// It feels this far under its feet for solid ground, and starts a ray this far below a one-way.
constexpr double kUnderfoot = 0.05;
constexpr double kBelowOneWay = 0.1;
/// Round a ceiling's edge, it goes straight up for this share of its rise.
constexpr double kStraightRise = 0.4;
/// What it clings to is a ceiling if its normal points sideways less than this.
constexpr double kLevelCeiling = 0.5;
/// A careful jump is predicted for at most this long.
constexpr Tick kLongestLeap = 5 * kTicksPerSecond;

/// Off a hold, or through a one-way. A press needs a release before it.
Buttons drop_buttons(const Body& body) {
    return Buttons{Button::Down}.set(Button::Jump, !body.held.has(Button::Jump));
}

}  // namespace

Buttons SensorSteering::chase(const Agent& agent, const Quarry& place, double x, bool reckless) {
    const Body& body = agent.body;
    if (leap_ && (body.supported() || body.sprung > 0)) leap_.reset();
    if (const auto buttons = climb(agent, {x, place.feet.y})) return *buttons;
    if (leap_) return continue_leap(*leap_, body, agent.gait());
    if (!body.grounded()) {
        ledge_.reset();
        if (body.wall.sliding && place.feet.y < body.position.y)
            return jump(agent, {x}, reckless) | Buttons::toward(body.wall.side);
        return steer(body, x, agent.gait());
    }
    if (const auto buttons = change_floor(agent, place, reckless)) return *buttons;
    return run(agent, {x, place.feet.y}, reckless);
}

Buttons SensorSteering::continue_leap(Leap& leap, const Body& body, const Gait& gait) {
    const Tick age = leap.age++;
    const Buttons across = age < leap.straight ? Buttons{} : steer(body, leap.x, gait);
    return across | Buttons{}.set(Button::Jump, age == 0 || body.velocity.y < 0);
}

Buttons SensorSteering::jump(const Agent& agent, Leap leap, bool reckless) {
    if (agent.body.held.has(Button::Jump)) return {};
    if (!reckless) {
        MovePredictor future(agent.body, agent.gait(), agent.probe);
        Leap trial = leap;
        do {
            if (future.step(continue_leap(trial, future.body(), agent.gait())) != Harm::None)
                return {};
        } while (!future.body().supported() && trial.age < kLongestLeap);
    }
    ledge_.reset();
    leap_ = leap;
    return continue_leap(*leap_, agent.body, agent.gait());
}

Buttons SensorSteering::run(const Agent& agent, Vec2 goal, bool reckless) {
    const Body& body = agent.body;
    const Gait& gait = agent.gait();
    const double across = goal.x - body.position.x;
    if (std::abs(across) < kThere) return {};
    const int way = sign(across);
    const Sensors sensors(agent);
    const double braking = braking_distance(body, gait);
    const double look_ahead = agent.archetype().senses.look_ahead + braking;

    if (const auto wall = sensors.wall(way, look_ahead);
        wall && wall->distance < std::abs(across)) {
        if (gait.crawl_speed > 0) return Buttons::toward(way, -1);
        if (wall->height < gait.jump_height + gait.grab_height())
            return jump(agent, {goal.x}, reckless);
        return steer(body, body.position.x + way * std::max(wall->distance - kWallGap, 0.0), gait);
    }

    // The reckless run to the very lip for the longest jump; the careful leave room to stop.
    const double lip = std::abs(body.velocity.x) * kTickSeconds + (reckless ? 0 : look_ahead);
    if (lip < std::abs(across) && sensors.pit(way, lip)) {
        const double below = goal.y - body.position.y;
        const bool drop_will_do = reckless && below > kOtherFloor && std::abs(across) < below;
        if (!drop_will_do) return jump(agent, {goal.x}, reckless);
    }
    return steer(body, goal.x, gait);
}

/// It takes a ladder that it happens to pass, if that leads toward the target's floor, and crawls
/// up and over whatever wall it meets. Nothing if it is doing neither.
std::optional<Buttons> SensorSteering::climb(const Agent& agent, Vec2 goal) {
    const Body& body = agent.body;
    const Vec2 to = goal - body.position;
    if (body.grip == Grip::Crawl) {
        const bool leads_away = std::abs(body.hold.x) < kLevelCeiling || to.x * body.hold.x > 1;
        if (leads_away) return drop_buttons(body);
        return Buttons::toward(-sign(body.hold.x), -1);
    }
    if (body.grip == Grip::Ladder) {
        if (std::abs(to.y) > kThere) return Buttons::toward(0, sign(to.y));
        return Buttons::toward(std::abs(to.x) > kThere ? sign(to.x) : 0);
    }
    if (agent.gait().climb_speed == 0 || !body.grounded() || std::abs(to.y) < kOtherFloor)
        return std::nullopt;
    const Vec2 beyond = body.position + Vec2{0, sign(to.y) * kBelowOneWay};
    return agent.probe.ladder_at(Box{beyond, beyond}.grown(2 * kSlop))
               ? std::optional(Buttons::toward(0, sign(to.y)))
               : std::nullopt;
}

/// Nothing unless the target is on another floor, and there is a way to it.
std::optional<Buttons> SensorSteering::change_floor(const Agent& agent, const Quarry& place,
                                                    bool reckless) {
    const Body& body = agent.body;
    const Gait& gait = agent.gait();
    const Vec2 to_target = place.feet - body.position;
    if (ledge_ && place.grounded && std::abs(place.feet.y - ledge_goal_y_) > kOtherFloor)
        ledge_.reset();
    if (!ledge_ && (!place.grounded || std::abs(to_target.y) < kOtherFloor)) return std::nullopt;

    const bool above = (ledge_ ? ledge_goal_y_ : place.feet.y) < body.position.y;
    const bool steep = std::abs(to_target.y) > std::abs(to_target.x) * gait.steepest;
    const Box box = gait.box(body.position);
    if (!above && (steep || ledge_) && !agent.probe.sweep(box, {0, kUnderfoot}, {}) &&
        agent.probe.ray(body.position + Vec2{0, kBelowOneWay},
                        {body.position.x, agent.probe.terrain().abyss()},
                        {Material::Solid, Material::OneWay})) {
        return drop_buttons(body);
    }
    if (above && steep && !ledge_) {
        const auto overhead =
            agent.probe.ray(body.position + kUp * gait.jump_height,
                            body.position + kUp * kOtherFloor, {Material::OneWay});
        if (overhead && !agent.probe.sweep(box, overhead->point - body.position, {})) {
            return jump(agent, {body.position.x}, reckless);
        }
    }

    const Sensors sensors(agent);
    if (!ledge_ && sensors.wants_ledge(place)) {
        ledge_ = above ? sensors.ceiling_ledge(place.feet.x) : sensors.floor_ledge(place.feet.x);
        ledge_goal_y_ = place.feet.y;
    }
    if (!ledge_) return std::nullopt;
    if (!above) {
        const Buttons onward = steer(body, *ledge_, gait);
        if (onward.empty() && body.velocity.x == 0) ledge_.reset();
        return onward;
    }
    if (std::abs(*ledge_ - body.position.x) > kThere)
        return run(agent, {*ledge_, body.position.y}, reckless);
    if (body.velocity.x != 0) return Buttons{};
    return jump(agent, {place.feet.x, to_ticks(gait.time_to_apex * kStraightRise)}, reckless);
}

}  // namespace ledgehound
