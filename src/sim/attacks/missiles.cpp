// The flight of every kind of missile.
#include <cassert>

#include "level/attack_kinds.hpp"
#include "sim/attacks/attacks.hpp"
#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

constexpr double kMissileRadius = 0.15;
/// The player's missiles reach down by this share of the player's height, to small enemies such as
/// hounds.
constexpr double kDownwardReach = 0.3;
/// A missile last touches things this share of a tick before it meets a solid, while it is surely
/// still outside.
constexpr double kBeforeImpact = 0.01;

/// One tick of one missile. Places along it are fractions, from 0 to 1.
class MissileFlight {
public:
    MissileFlight(const Missile& missile, Probe& probe)
        : missile_(missile),
          probe_(probe),
          // It is launched after everything else has moved, so at first nothing else does.
          start_{missile.position, missile.launched_now ? 1.0 : 0.0},
          end_{missile.position + missile.velocity * kTickSeconds},
          stop_(find_stop()) {}

    bool stopped() const { return stop_.has_value(); }
    Vec2 last_point() const { return stop_ ? point_at(*stop_).at : end_.at; }

    std::optional<double> first_touch(const Character& foe) const {
        const Vec2 move = (foe.body.position - foe.previous) * (1 - start_.time);
        const Box before = foe.box().moved(-move);
        const Span during =
            overlap_fractions(hit_box({start_.at, start_.at}), end_.at - start_.at - move, before);
        if (during.within({0, stop_.value_or(1)}).empty()) return {};
        return first_contact(during, Touchable::of_character(before), move);
    }

    std::optional<double> first_touch(const Touchable& target) const {
        // Only the player's strike things, and those fly level, so this box is the exact sweep.
        const Box swept = hit_box(Box::spanning(start_.at, last_point()));
        if (!swept.overlaps(target.zone)) return {};
        return first_contact(overlap_fractions(hit_box({start_.at, start_.at}), end_.at - start_.at,
                                               target.zone.grown(kSlop)),
                             target, {});
    }

private:
    TimedPoint point_at(double fraction) const {
        return {lerp(start_.at, end_.at, fraction), std::lerp(start_.time, 1.0, fraction)};
    }

    Box hit_box(const Box& path) const {
        Box box = path.grown(kMissileRadius);
        if (missile_.owner == kPlayerId) box.max.y += missile_.role->gait.height * kDownwardReach;
        return box;
    }

    /// Whether a piece has just come back, or a door shut, around it.
    bool engulfed() const {
        const Tick now = probe_.tick();
        return std::ranges::any_of(probe_.mechanisms({start_.at, start_.at}), [&](int id) {
            const Mechanism& mechanism = probe_.terrain().mechanisms()[id];
            const Vec2 local = mechanism.pose(now - 1 + start_.time).to_local(start_.at);
            return mechanism.piece().material == Material::Solid && probe_.present(id, now) &&
                   !probe_.present(id, now - 1) && contains(mechanism.piece().polygon, local);
        });
    }

    /// At a solid that crosses its way during the tick, or that lies across it at the end.
    std::optional<double> find_stop() const {
        if (engulfed()) return 0;
        const auto met = first_solid(probe_, start_, end_);
        const auto wall = probe_.ray(start_.at, end_.at, {Material::Solid});
        if (!wall) return met;
        return std::min(met.value_or(1),
                        distance(start_.at, wall->point) / distance(start_.at, end_.at));
    }

    /// `target` is as it was at the start, and goes by `move`.
    std::optional<double> first_contact(Span during, const Touchable& target, Vec2 move) const {
        if (stop_ == 0.0) return {};
        const Span open{0, stop_ ? std::max(*stop_ - kBeforeImpact, 0.0) : 1};
        for (const double wanted : {during.low, during.middle(), during.high}) {
            const double fraction = open.clamp(wanted);
            const TimedPoint point = point_at(fraction);
            const Vec2 by = move * fraction;
            const Touchable then{target.zone.moved(by), target.body.moved(by), target.anchor + by};
            if (in_contact(probe_, point, hit_box({point.at, point.at}), then, point.time)) {
                return fraction;
            }
        }
        return {};
    }

    const Missile& missile_;
    Probe& probe_;
    TimedPoint start_;
    TimedPoint end_;
    std::optional<double> stop_;
};

/// What a missile meets first. A character goes before a lever that it meets at once.
struct Impact {
    double fraction = 2;  ///< Past the end of the flight, until something is met.
    Character* victim = nullptr;
    std::optional<std::size_t> lever;
};

Impact first_impact(WorldState& world, const Missile& missile, const MissileFlight& flight) {
    Impact first;
    const auto away = [&](const Character& c) { return distance(c.chest(), missile.position); };
    world.for_each_foe(missile.owner, [&](Character& foe) {
        const auto fraction = flight.first_touch(foe);
        if (!fraction || *fraction > first.fraction) return;
        if (*fraction < first.fraction || away(foe) < away(*first.victim))
            first = {*fraction, &foe};
    });
    if (missile.owner != kPlayerId) return first;
    const std::vector<Lever>& levers = world.level().levers;
    for (std::size_t lever = 0; lever < levers.size(); ++lever) {
        const auto fraction = flight.first_touch(touchable_lever(levers[lever].at));
        if (fraction && *fraction < first.fraction) first = {*fraction, nullptr, lever};
    }
    return first;
}

void make_missile_noise(WorldState& world, const Missile& missile) {
    if (missile.owner != kPlayerId || missile.kind != ActionKind::Ranged) return;
    // A little back from whatever stopped it, so that the noise is on this side.
    world.make_noise(NoiseKind::Thing,
                     missile.position - normalized(missile.velocity) * kMissileRadius,
                     missile.role->archetype.loudness.missile);
}

/// It rattles the chains that it passes before `limit`. True if it breaks a prop, which stops it.
bool strike_props(WorldState& world, const Missile& missile, const MissileFlight& flight,
                  double limit) {
    if (missile.owner != kPlayerId) return false;
    const std::vector<Prop>& props = world.level().props;
    std::vector<std::pair<double, std::size_t>> met;
    for (std::size_t prop = 0; prop < props.size(); ++prop) {
        if (world.props[prop].broken) continue;
        const auto fraction = flight.first_touch(touchable_prop(props[prop]));
        if (fraction && *fraction < limit) met.emplace_back(*fraction, prop);
    }
    std::ranges::sort(met);
    for (const auto& each : met) {
        disturb_prop(world, each.second, sign(missile.velocity.x));
        if (props[each.second].info().breaks) return true;
    }
    return false;
}

/// False once it is spent.
bool fly(WorldState& world, Probe& probe, Missile& missile) {
    const MissileFlight flight(missile, probe);
    const Impact impact = first_impact(world, missile, flight);
    missile.previous = missile.position;
    missile.position = flight.last_point();
    missile.launched_now = false;

    if (strike_props(world, missile, flight, impact.fraction)) return false;
    if (impact.victim) {
        const auto hit = behaviour_of(missile.kind).missile_hit;
        assert(hit && "an attack that launches a missile says what a hit does");
        if (hit(world, probe, missile, *impact.victim)) return false;
    } else if (impact.lever) {
        strike_lever(world, *impact.lever);
    } else if (!flight.stopped()) {
        if (--missile.left > 0) return true;
        make_missile_noise(world, missile);
        return false;
    }
    if (!impact.victim) make_missile_noise(world, missile);
    world.events.push_back({events::MissileBroke{}, missile.position, missile.role, missile.owner});
    return false;
}

}  // namespace

void aim_at_player(const WorldState& world, const Character& enemy, Action& action) {
    assert(enemy.id != kPlayerId);
    action.target = world.player.box().centre();
    action.facing = action.target.x < enemy.body.position.x ? -1 : 1;
}

void launch_missile(WorldState& world, const Character& shooter, const Action& action, bool aimed) {
    const Attack attack = attack_of(shooter.archetype(), action.kind);
    const Vec2 from = shooter.chest();
    const Vec2 way = aimed && action.target != from ? normalized(action.target - from)
                                                    : Vec2{static_cast<double>(action.facing), 0};
    const Tick life = to_ticks((attack.reach + shooter.gait().width / 2) / attack.speed) + 1;
    world.missiles.push_back(
        {action.kind, shooter.id, shooter.role, from, from, way * attack.speed, life});
}

void fly_missiles(WorldState& world, Probe& probe) {
    std::vector<Missile> flying;
    for (Missile& missile : world.missiles) {
        if (fly(world, probe, missile)) flying.push_back(missile);
    }
    world.missiles = std::move(flying);
}

}  // namespace ledgehound
