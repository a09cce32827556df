#include "ai/tactics.hpp"

namespace ledgehound {
namespace {

/// It closes to this share of its reach, so that a step back does not save the target.
constexpr double kCommitReach = 0.8;
/// Those next to the target stand well inside that, as a chaser is content near its post.
constexpr double kPostReach = 0.45;
/// Between neighbours in a line, in tiles.
constexpr double kElbowRoom = 0.2;
/// An archer looks for a perch this often, at places this far apart.
constexpr Tick kPerchInterval = kTicksPerSecond;
constexpr double kPerchSpacing = 1.5;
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
/// One that has a swing and a missile uses the swing within this of its reach.
constexpr double kMeleeMargin = 2;
/// An ambusher takes to the ceiling from this far off, if that is this high, and drops this near.
constexpr double kAmbushFrom = 4;
constexpr double kLeastAmbushDrop = 2;
constexpr double kOverhead = 0.7;

Buttons face(int way) {
    return Buttons::toward(way).set(Button::Walk);
}

/// A press needs a release before it.
Buttons press(Button button, const Situation& situation) {
    return Buttons{}.set(button, situation.can_attack && !situation.agent.body.held.has(button));
}

int way_to(const Quarry& quarry, const Body& body) {
    return quarry.feet.x == body.position.x ? body.facing : sign(quarry.feet.x - body.position.x);
}

Buttons fight(Navigator& navigator, const Situation& situation) {
    const Agent& agent = situation.agent;
    const Quarry& quarry = situation.quarry;
    const Body& body = agent.body;
    const Attack& melee = agent.archetype().melee;
    const int way = way_to(quarry, body);
    const auto in_zone = [&](int facing) {
        return agent.gait()
            .strike_zone(body.position, facing, melee.reach * kCommitReach)
            .overlaps(quarry.box);
    };

    const bool can_hit =
        melee.exists() && body.supported() && in_zone(way) && Sensors(agent).has_line_to(quarry);
    if (can_hit && (situation.can_attack || situation.slot.post == 0)) {
        return in_zone(body.facing) ? press(Button::Attack, situation) : face(way);
    }
    if (agent.archetype().stationary) return {};
    const Buttons buttons = navigator.pursue(agent, quarry, spacing_for(situation));
    const bool looks_away = body.facing != way && std::abs(quarry.feet.x - body.position.x) > 1;
    return navigator.settled() && looks_away ? face(way) : buttons;
}

bool has_shot(const Agent& agent, Vec2 feet, const Quarry& quarry) {
    const Vec2 chest = agent.gait().chest(feet);
    const Vec2 target = quarry.box.centre();
    const bool in_line =
        agent.archetype().aims || std::abs(target.y - chest.y) < quarry.box.half().y;
    return in_line && distance(chest, target) <= agent.archetype().ranged.reach &&
           !agent.probe.ray(chest, target, {Material::Solid});
}

/// Whether to throw its tentacle: at a target that is in line and in reach, but not of its swing.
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
    Router& router = agent.role.router();
    router.observe(*agent.probe.switches(), agent.now());
    const SurfaceMap& map = router.surfaces();
    const Spot here = map.locate(agent.body, agent.now());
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
            if (cost < least && has_shot(agent, perch, quarry)) {
                least = cost;
                best = perch;
            }
        }
    }
    return best;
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
        return body.facing == way || archetype.aims ? press(Button::Throw, situation) : face(way);
    }
    if (archetype.stationary) return {};
    if (agent.now() >= chase.next_perch && body.grounded()) {
        chase.next_perch = agent.now() + kPerchInterval;
        chase.perch = choose_perch(agent, quarry);
    }
    return chase.perch ? navigator.go_to(agent, *chase.perch) : navigator.pursue(agent, quarry);
}

/// Where it would hang from the ceiling over the target, if that is near enough and can be reached.
std::optional<Vec2> ambush_point(const Agent& agent, const Quarry& quarry) {
    const Box box = agent.gait().box(quarry.feet);
    const Vec2 up = kUp * agent.archetype().ambush;
    const auto ceiling = agent.probe.sweep(box, up, {});
    if (!ceiling || ceiling->mechanism != kFixed || -up.y * ceiling->time < kLeastAmbushDrop)
        return std::nullopt;
    const Vec2 point = quarry.feet + up * ceiling->time;
    Router& router = agent.role.router();
    const Spot here = agent.map().locate(agent.body, agent.now());
    const Spot there = router.spot_at(point, agent.now());
    const bool clear = !agent.probe.sweep(box.moved(point - quarry.feet),
                                          quarry.feet - point + kUp * kLeastAmbushDrop / 2,
                                          {.one_way_lift = agent.gait().min_lift});
    return clear && here && there && router.hops(here, there) <= 1 ? std::optional(point)
                                                                   : std::nullopt;
}

/// Over the target by the ceiling, and down on it. Nothing if there is no such way, or if it is on
/// the ground and near enough to fight.
std::optional<Buttons> ambush(Navigator& navigator, const Situation& situation) {
    const Agent& agent = situation.agent;
    const Quarry& quarry = situation.quarry;
    const Body& body = agent.body;
    if (agent.archetype().ambush == 0 || agent.archetype().navigation == Navigation::Sensors ||
        (!body.climbing() && distance(body.position, quarry.feet) < kAmbushFrom))
        return std::nullopt;
    agent.role.router().observe(*agent.probe.switches(), agent.now());
    const std::optional<Vec2> point = ambush_point(agent, quarry);
    if (!point) return std::nullopt;
    if (!body.climbing() || distance(body.position, *point) > kOverhead)
        return navigator.go_to(agent, *point);
    if (!situation.can_attack || body.held.has(Button::Jump)) return Buttons{};
    navigator.interrupt();
    return Buttons{Button::Down, Button::Jump} | press(Button::Attack, situation);
}

/// Whether a swing begun now, in the middle of a jump, would meet the target where it is.
bool passes_in_reach(const Navigator& navigator, const Situation& situation) {
    const Agent& agent = situation.agent;
    const Attack& melee = agent.archetype().melee;
    if (!melee.exists() || !situation.can_attack || !situation.quarry.on_wall) return false;
    const auto body = navigator.body_after(agent, to_ticks(melee.wind_up));
    return body && agent.gait()
                       .strike_zone(body->position, agent.body.facing, melee.reach)
                       .overlaps(situation.quarry.box);
}

}  // namespace

Spacing spacing_for(const Situation& situation) {
    const AttackSlot& slot = situation.slot;
    const Archetype& archetype = situation.agent.archetype();
    const double place = archetype.movement.width + kElbowRoom;
    const double first = (archetype.movement.width + situation.quarry.box.size().x) / 2 +
                         archetype.melee.reach * kPostReach;
    return {.aside = sign(slot.post) * (first + (std::abs(slot.post) - 1) * place),
            .stand_back = slot.queue * place,
            .hang_back = slot.crowding};
}

Buttons engage(Chase& chase, Navigator& navigator, const Situation& situation) {
    const Agent& agent = situation.agent;
    const Archetype& archetype = agent.archetype();
    const Quarry& quarry = situation.quarry;
    // An attack lets go of the other buttons until it is over.
    const auto length = [](const Attack& attack) {
        return attack.exists() ? to_ticks(attack.wind_up + attack.recovery) : 0;
    };
    if (!navigator.can_pause(agent, std::max({length(archetype.melee), length(archetype.ranged),
                                              length(archetype.pull)}))) {
        const Buttons blow = quarry.attackable && passes_in_reach(navigator, situation)
                                 ? press(Button::Attack, situation)
                                 : Buttons{};
        return blow | (chase.perch ? navigator.go_to(agent, *chase.perch)
                                   : navigator.pursue(agent, quarry, spacing_for(situation)));
    }
    if (!quarry.attackable)
        return archetype.stationary ? Buttons{} : navigator.pursue(agent, quarry);

    if (const auto buttons = ambush(navigator, situation)) return *buttons;
    if (should_pull(situation)) return press(Button::Pull, situation);
    const bool close =
        distance(agent.body.position, quarry.feet) < archetype.melee.reach + kMeleeMargin;
    const bool prefers_missile = archetype.ranged.exists() &&
                                 (!archetype.melee.exists() || (archetype.keep_away > 0 && !close));
    if (prefers_missile) return shoot(chase, navigator, situation);
    chase.perch.reset();
    return fight(navigator, situation);
}

std::optional<Vec2> choose_roam(const Agent& agent, Vec2 place, Random& random) {
    Router& router = agent.role.router();
    router.observe(*agent.probe.switches(), agent.now());
    const SurfaceMap& map = router.surfaces();
    const Spot spot = map.spot_at(place, agent.now());
    if (!spot) return std::nullopt;

    std::vector<Vec2> options;
    for (const Bundle& bundle : router.graph().leaving(spot.surface)) {
        const Link& link = router.graph().links()[router.graph().nearest_link(spot, bundle.to)];
        if (link.last_resort || !router.open(link) || link.timed || !map[link.to].stable() ||
            map[link.to].is_hold() || !router.connected(link.to, spot.surface)) {
            continue;
        }
        options.push_back(map[link.to].at(map[link.to].span().inset(1).clamp(link.landing_x)));
    }
    if (options.empty()) return std::nullopt;
    return options[random.below(static_cast<int>(options.size()))];
}

}  // namespace ledgehound
