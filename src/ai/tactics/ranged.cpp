#include "ai/tactics/tactics.hpp"

namespace ledgehound {
namespace {

/// An archer looks for a perch this often, at places this far apart.
constexpr Tick kPerchInterval = kTicksPerSecond;
constexpr double kPerchSpacing = 1.5;
/// The shot must be clear this far to each side of a perch: a little more than it may stop short.
constexpr double kPerchSlack = kArrivalSlack + 0.05;
/// A pull would bring a target that is this near, in tiles across, no nearer.
constexpr double kPulledIn = 1.5;
// What a perch costs, against 1 for each tile that it is not above the target.
/// For each tile too near to the target, and for each tile to go.
constexpr double kCrowdedCost = 4;
constexpr double kTravelCost = 0.5;
/// For having to pass the target.
constexpr double kPassingCost = 6;
/// Height beyond this is worth no more.
constexpr double kHighEnough = 4;

/// The best place with a clear shot that it can reach: far enough from the target, high, and not
/// far off.
std::optional<Vec2> choose_perch(const Agent& agent, const Quarry& quarry) {
    const Archetype& archetype = agent.archetype();
    const Vec2 feet = agent.body.position;
    if (archetype.navigation == Navigation::Sensors) {
        const int away = -way_to(quarry, agent.body);
        const bool crowded = distance(feet, quarry.feet) < archetype.keep_away;
        return crowded
                   ? std::optional(Vec2{quarry.feet.x + away * (archetype.keep_away + 1), feet.y})
                   : std::nullopt;
    }
    Router& router = agent.router();
    const SurfaceMap& map = router.surfaces();
    const Spot here = agent.spot();
    if (!here) return std::nullopt;

    const Box range = Box{quarry.feet, quarry.feet}.grown(archetype.ranged.reach);
    std::optional<Vec2> best;
    double least = HUGE_VAL;
    for (const int id : map.near(range)) {
        if (!map[id].stable() || map[id].is_hold() || !router.reachable(here.surface)[id]) continue;
        const Span span =
            map[id].span().inset(archetype.movement.width).within({range.min.x, range.max.x});
        for (double x = span.low; x <= span.high; x += kPerchSpacing) {
            if (!map.shelter_at({id, x})) continue;
            const Vec2 perch = map[id].at(x);
            const bool past_target = (perch.x - quarry.feet.x) * (feet.x - quarry.feet.x) < 0;
            const double cost =
                kCrowdedCost *
                    std::max(0.0, archetype.keep_away + 1 - distance(perch, quarry.feet)) +
                distance(perch, feet) * kTravelCost -
                std::min(quarry.feet.y - perch.y, kHighEnough) + (past_target ? kPassingCost : 0);
            const auto clear = [&](double aside) {
                return has_shot(agent, map[id].at(x + aside), quarry);
            };
            if (cost < least && clear(0) && clear(-kPerchSlack) && clear(kPerchSlack)) {
                least = cost;
                best = perch;
            }
        }
    }
    return best;
}

}  // namespace

bool has_shot(const Agent& agent, Vec2 feet, const Quarry& quarry) {
    const Vec2 chest = agent.gait().chest(feet);
    const Vec2 target = quarry.box.centre();
    const bool in_line =
        agent.archetype().aims || std::abs(target.y - chest.y) < quarry.box.half().y;
    return in_line && distance(chest, target) <= agent.archetype().ranged.reach &&
           !agent.probe.ray(chest, target, {Material::Solid});
}

bool should_pull(const Situation& situation) {
    const Agent& agent = situation.agent;
    const Archetype& archetype = agent.archetype();
    const Body& body = agent.body;
    if (!archetype.pull.exists() || !situation.can_pull || !situation.can_attack) return false;
    const Quarry& quarry = situation.quarry;
    const Box swing =
        agent.gait().strike_zone(body.position, way_to(quarry, body), archetype.melee.reach);
    const bool near = std::abs(quarry.feet.x - body.position.x) < kPulledIn;
    const bool needless = (archetype.melee.exists() && swing.overlaps(quarry.box)) ||
                          (near && archetype.pull.damage == 0);
    const Box own = agent.gait().box(body.position);
    const bool level = own.min.y < quarry.box.max.y && quarry.box.min.y < own.max.y;
    const Vec2 chest = agent.gait().chest(body.position);
    return body.supported() && !needless && (level || archetype.aims) &&
           distance(chest, quarry.box.centre()) <= archetype.pull.reach + own.half().x &&
           !agent.probe.ray(chest, quarry.box.centre(), {Material::Solid});
}

Buttons shoot(Chase& chase, Navigator& navigator, const Situation& situation) {
    const Agent& agent = situation.agent;
    const Quarry& quarry = situation.quarry;
    const Archetype& archetype = agent.archetype();
    const Body& body = agent.body;
    const bool shot = body.supported() && has_shot(agent, body.position, quarry);
    const bool crowded = distance(body.position, quarry.feet) < archetype.keep_away;
    const bool cornered = archetype.stationary || navigator.settled();

    if (shot && (!crowded || cornered) && (situation.can_attack || !crowded)) {
        chase.next_perch = 0;
        const int way = way_to(quarry, body);
        return body.facing == way || archetype.aims ? press(Button::Throw, situation)
                                                    : walk_toward(way);
    }
    if (archetype.stationary) return {};
    if (agent.now() >= chase.next_perch && body.grounded()) {
        chase.next_perch = agent.now() + kPerchInterval;
        chase.perch = choose_perch(agent, quarry);
    }
    return chase.perch ? navigator.go_to(agent, *chase.perch) : navigator.pursue(agent, quarry);
}

}  // namespace ledgehound
