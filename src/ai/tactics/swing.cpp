#include "ai/tactics/swing.hpp"

#include "ai/sensors.hpp"
#include "movement/predictor.hpp"

namespace ledgehound {
namespace {

/// A swing is planned to this share of its reach, so that a step back does not save the target.
constexpr double kCommitReach = 0.8;
/// A swing that misses by more than this on flat ground is not worth predicting.
constexpr double kRoughError = 0.5;
/// After a lunge or a jump it must come to rest within this long, and no lower than this.
constexpr Tick kLongestFollowThrough = 90;
constexpr double kSafeDrop = 1.2;

Tick lunge_ticks(const Attack& attack) {
    return std::max(to_ticks(attack.lunge_time), 1);
}

/// How far a body goes in `seconds`, as its speed approaches `wanted`.
double travel(double speed, double wanted, double seconds, double acceleration) {
    const double change =
        std::clamp(wanted - speed, -acceleration * seconds, acceleration * seconds);
    return (speed + change) * seconds - change * std::abs(change) / (2 * acceleration);
}

/// Where the feet would be at the blow, on flat ground.
Vec2 rough_end(const Swing& swing, const Agent& agent) {
    const Gait& gait = agent.gait();
    const Attack& attack = agent.archetype().melee;
    const double lunging = swing.lunges ? to_seconds(lunge_ticks(attack)) : 0;
    const double across =
        travel(agent.body.velocity.x, swing.runs ? swing.facing * gait.run_speed : 0,
               to_seconds(swing.wind_up) - lunging, gait.ground_acceleration) +
        swing.facing * attack.lunge * lunging;
    const double air = swing.lunges ? lunging : to_seconds(swing.jump_before);
    const double rise =
        (swing.lunges ? attack.leap : gait.jump_speed) * air - gait.gravity * air * air / 2;
    return agent.body.position + Vec2{across, -std::max(rise, 0.0)};
}

Box zone_of(const Swing& swing, Vec2 feet, const Agent& agent) {
    return agent.gait().strike_zone(feet, swing.facing, swing.upward ? -1 : 0,
                                    agent.archetype().melee, kCommitReach);
}

bool lands_safely(Swing swing, const Box& target, const Agent& agent) {
    const Attack& attack = agent.archetype().melee;
    MovePredictor predictor(agent.body, agent.gait(), agent.probe);
    const Body& body = predictor.body();
    while (swing.age < swing.wind_up) {
        const Tick left = swing.wind_up - swing.age;
        const Buttons buttons = swing.next(body, attack);
        predictor.lunge(buttons, attack, swing.facing, left);
        if (predictor.step(buttons) != Harm::None) return false;
    }
    const Vec2 eyes = agent.gait().eyes(body.position);
    const auto sees = [&](Vec2 point) { return !agent.probe.ray(eyes, point, {Material::Solid}); };
    if (!zone_of(swing, body.position, agent).overlaps(target) ||
        !(sees(target.centre()) || sees({target.centre().x, target.min.y + kSpikeClearance})))
        return false;
    for (Tick tick = 0; !body.supported() || body.velocity.x != 0; ++tick) {
        if (tick == kLongestFollowThrough || predictor.step({}) != Harm::None) return false;
    }
    const bool moved = swing.runs || swing.lunges || swing.jump_before > 0;
    return !moved || body.position.y < std::max(agent.body.position.y, target.max.y) + kSafeDrop;
}

/// What stands on one goes along with it, which `rough_end` leaves out.
bool on_moving_floor(const Agent& agent) {
    if (agent.body.carrier() == kFixed) return false;
    const Piece& floor = agent.probe.terrain().mechanisms()[agent.body.carrier()].piece();
    return floor.moves() || floor.propels();
}

/// A forecast knows nothing of the agent's shield.
Box stopped_by_shield(const Box& target, const Situation& situation) {
    const Agent& agent = situation.agent;
    const double x = agent.body.position.x;
    const int way = agent.body.facing;
    const double past = (x - target.centre().x) * way + agent.gait().width / 2 + target.half().x;
    const bool stopped =
        agent.archetype().shield && (situation.quarry.feet.x - x) * way > 0 && past > 0;
    return stopped ? target.moved({way * past, 0}) : target;
}

/// Plainest first.
std::vector<Swing> swings_toward(int way, const Situation& situation, bool may_move) {
    const Agent& agent = situation.agent;
    const Attack& attack = agent.archetype().melee;
    const Tick wind_up = announced_wind_up(attack, situation.pace);
    std::vector<Swing> all{{.facing = way}, {.facing = -way}};
    if (attack.reach_up > 0) all.push_back({.facing = way, .upward = true});
    if (may_move && agent.body.grounded()) {
        // Alone, it walks up to a target that stands its ground, and so can be hit first.
        const bool flees = situation.quarry.velocity.x * way > agent.gait().walk_speed;
        const bool lunges =
            attack.lunge > 0 && lunge_ticks(attack) < wind_up &&
            (flees || situation.slot.post != 0 || attack.leap > 0 || agent.archetype().heavy);
        if (lunges) all.push_back({.facing = way, .lunges = true});
        if (flees) all.push_back({.facing = way, .runs = true});
        if (flees && attack.reach_up > 0)
            all.push_back({.facing = way, .upward = true, .runs = true});
        if (flees && lunges) all.push_back({.facing = way, .runs = true, .lunges = true});
        const Tick apex = std::min(agent.gait().apex_ticks, wind_up - 1);
        for (const Tick jump : {apex / 2, apex}) {
            if (attack.reach_up == 0) break;
            all.push_back({.facing = way, .jump_before = jump});
            all.push_back({.facing = way, .upward = true, .jump_before = jump});
        }
    }
    for (Swing& swing : all) swing.wind_up = wind_up;
    return all;
}

}  // namespace

Buttons Swing::next(const Body& body, const Attack& attack) {
    const Tick left = wind_up - age;
    const bool first = age++ == 0;
    if (left <= 0) return {};
    Buttons buttons = Buttons{}.set(Button::Attack, first).set(Button::Jump, left <= jump_before);
    // An upward cut takes `up` alone, and holding forward as a lunge is due makes it.
    if (first && upward) return buttons.set(Button::Up);
    if (left == lunge_ticks(attack) && attack.lunge > 0)
        return buttons | Buttons::toward(lunges ? facing : 0);
    if (runs) return buttons | Buttons::toward(facing);
    return first && body.facing != facing ? buttons | Buttons::toward(facing).set(Button::Walk)
                                          : buttons;
}

bool may_swing(const Situation& situation) {
    const Agent& agent = situation.agent;
    const Archetype& archetype = agent.archetype();
    const Tick wind_up = announced_wind_up(archetype.melee, situation.pace);
    const int side = agent.body.position.x < situation.quarry.feet.x ? -1 : 1;
    return archetype.melee.exists() && situation.can_attack && situation.quarry.attackable &&
           situation.quarry.invulnerable < wind_up &&
           (!situation.turns ||
            situation.turns->allows(agent.now() + wind_up, side,
                                    to_ticks(archetype.timing.blow_gap * situation.pace)));
}

std::optional<Swing> choose_swing(const Situation& situation, bool may_move) {
    const Agent& agent = situation.agent;
    const Attack& attack = agent.archetype().melee;
    const Quarry& quarry = situation.quarry;
    const Tick wind_up = announced_wind_up(attack, situation.pace);
    const double farthest =
        (length(quarry.velocity) + std::max(agent.gait().run_speed, attack.lunge)) *
            to_seconds(wind_up) +
        attack.reach + attack.reach_up + agent.gait().jump_height + length(quarry.box.size());
    if (!agent.body.supported() || agent.body.held.has(Button::Attack) ||
        distance(agent.body.position, quarry.feet) > farthest || !may_swing(situation))
        return std::nullopt;

    const Box forecast = situation.quarry_after(wind_up);
    if (forecast == kNowhere) return std::nullopt;
    const Box target = stopped_by_shield(forecast, situation);
    const double across = target.centre().x - agent.body.position.x;
    const int way = across == 0 ? agent.body.facing : sign(across);
    const bool carried = on_moving_floor(agent);
    for (const Swing& swing : swings_toward(way, situation, may_move)) {
        if (agent.archetype().timing.turn_around > 0 &&
            (situation.quarry.feet.x - agent.body.position.x) * swing.facing < 0)
            continue;
        const bool near =
            zone_of(swing, rough_end(swing, agent), agent).grown(kRoughError).overlaps(target);
        if ((near || carried) && lands_safely(swing, target, agent)) return swing;
    }
    return std::nullopt;
}

}  // namespace ledgehound
