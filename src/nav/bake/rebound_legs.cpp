#include "nav/bake/rebound_legs.hpp"

#include "nav/bake/rebound_aims.hpp"

namespace ledgehound {
namespace {

/// A last leg aims this far inside its landing, and passes this far outside a ledge's end.
constexpr double kLegInset = 0.45;
constexpr double kLegGate = 0.15;
/// A last leg may be out of reach by this much, on an estimate, and still be tried.
constexpr double kLegSlack = 0.5;

double launch_speed(const Body& body, const Gait& gait) {
    return body.sprung > 0 ? -body.velocity.y : gait.wall_jump_speed;
}

double rise_of(double speed, const Gait& gait) {
    return speed * speed / (2 * gait.gravity);
}

/// The plain rebound, and then with all the air jumps that it has left.
std::vector<Technique> rebound_techniques(const Body& body, const Gait& gait) {
    const Tick apex = to_ticks(launch_speed(body, gait) / gait.gravity);
    std::vector<Technique> all{body.sprung > 0 ? Technique{Launch::WalkOff}
                                               : Technique{Launch::Jump, apex + 1}};
    if (body.air_jumps > 0) all.push_back({all[0].launch, all[0].hold, body.air_jumps, apex + 2});
    if (gait.dash_speed > 0 && !body.dash_spent) {
        all.push_back(all.back());
        all.back().dash =
            all.back().last_press(gait) +
            (body.air_jumps > 0 ? to_ticks(gait.air_jump_speed / gait.gravity) : apex);
    }
    return all;
}

double rise_of(const Technique& technique, const Body& body, const Gait& gait) {
    return rise_of(launch_speed(body, gait), gait) +
           technique.air_jumps * rise_of(gait.air_jump_speed, gait);
}

/// Roughly how far across it gets by the time that it is down to `dy` below where it is.
double reach_of(const Technique& technique, const Body& body, double dy, const Gait& gait) {
    const double fall = std::max(rise_of(technique, body, gait) + dy, 0.0);
    const double seconds =
        (launch_speed(body, gait) + technique.air_jumps * gait.air_jump_speed) / gait.gravity +
        std::max(std::sqrt(2 * fall / (gait.gravity * gait.fall_gravity_scale)),
                 fall / gait.max_fall_speed);
    return seconds * (gait.run_speed + std::abs(body.drift)) +
           (technique.dash == kNever ? 0 : gait.dash_speed * gait.dash_time);
}

/// When a rebound is first `height` above where it began, or else at its highest.
Tick time_to_rise(double height, const Technique& technique, const Body& body, const Gait& gait) {
    const auto time = [&](double speed, double up) {
        return (speed - std::sqrt(std::max(speed * speed - 2 * gait.gravity * up, 0.0))) /
               gait.gravity;
    };
    const double speed = launch_speed(body, gait);
    const double more = std::max(height - rise_of(speed, gait), 0.0);
    return std::max(to_ticks(time(speed, std::max(height, 0.0)) +
                             (technique.air_jumps > 0 ? time(gait.air_jump_speed, more) : 0)),
                    1);
}

/// It presses on into its wall until it can jump.
Manoeuvre leg_from(const Body& body, const Technique& technique, double aim) {
    const double x = body.position.x;
    return {
        .technique = technique, .start = x, .takeoff = x + body.wall.side, .via = x, .aim = aim};
}

}  // namespace

std::vector<Manoeuvre> blind_legs(const Body& body, const SurfaceMap& map, Probe& probe) {
    const Gait& gait = map.gait();
    const double x = body.position.x;
    const Box reach = reach_from(body, map.jump_table().rise(), map);
    probe.mechanisms(reach);  // The springs that are there decide the result too.
    std::vector<double> aims;
    for (const int id : springs_in(reach, map.terrain())) {
        const double near = on_spring(id, x, map);
        aims.insert(aims.end(), {near, past_spring(id, sign(near - x), map)});
    }
    if (gait.wall_jump) aims.insert(aims.end(), {x - kFarOff, x + kFarOff});

    std::vector<Manoeuvre> legs;
    for (const Technique& technique : rebound_techniques(body, gait)) {
        for (const double aim : aims) {
            legs.push_back(leg_from(body, technique, aim));
            if (body.sprung == 0) continue;
            // Up first, and then across.
            legs.push_back(legs.back());
            legs.back().turn = time_to_rise(HUGE_VAL, technique, body, gait) * 2 / 3;
        }
    }
    return legs;
}

Box reach_from(const Body& body, double depth, const SurfaceMap& map) {
    const Gait& gait = map.gait();
    const Technique strongest = rebound_techniques(body, gait).back();
    const double across = reach_of(strongest, body, depth, gait);
    return {body.position - Vec2{across, rise_of(strongest, body, gait) + gait.grab_height()},
            body.position + Vec2{across, depth}};
}

std::vector<Manoeuvre> aimed_legs(const Body& body, int to, const SurfaceMap& map) {
    const Gait& gait = map.gait();
    const Surface& target = map[to];
    const double x = body.position.x;
    const Span inside = target.span().inset(kLegInset);
    const Vec2 near = target.at(target.span().clamp(x)) - body.position;

    std::vector<Manoeuvre> legs;
    for (const Technique& technique : rebound_techniques(body, gait)) {
        const double dy = near.y + gait.grab_height();
        if (-dy > rise_of(technique, body, gait) + kLegSlack / 2 ||
            std::abs(near.x) > reach_of(technique, body, dy, gait) + kLegSlack)
            continue;
        const auto add = [&](double via, Tick turn) {
            legs.push_back(leg_from(body, technique, inside.clamp(via)));
            legs.back().via = via;
            legs.back().turn = turn;
        };
        const Tick level = time_to_rise(-near.y, technique, body, gait);
        add(x, 0);
        // Past the nearer end, or straight up until it is above the ledge.
        if (near.y < 0) add(x, level);
        const int side = x < target.span().middle() ? -1 : 1;
        if (near.y < 0 && target.end(side) == SurfaceEnd::Open && !target.is_hold())
            add(target.span().end(side) + side * kLegGate, level);
    }
    return legs;
}

}  // namespace ledgehound
