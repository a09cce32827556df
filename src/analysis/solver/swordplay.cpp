#include "analysis/solver/swordplay.hpp"

#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

/// The player squares up to an enemy in the way from this far, in tiles between their bodies.
constexpr double kEngage = 2.5;
/// The player fights from this share of the sword's reach.
constexpr double kFightingRange = 0.85;
/// The player backs away from a swing that cannot be cancelled this long before it lands.
constexpr Tick kRetreatTicks = 16;
/// Nearer than this, the sword is quicker than a missile.
constexpr double kPointBlank = 2.5;
/// An attack that comes this near a lever might throw it, since the player moves as it winds up.
constexpr double kLeverMargin = 0.6;
/// Feet this near in height are on a level, for the sword and for a missile.
constexpr double kSwordLevel = 1.2;
constexpr double kMissileLevel = 0.6;
/// The player backs this far beyond an enemy's reach, and closes this far inside the sword's.
constexpr double kRetreatMargin = 0.4;
constexpr double kAdvanceMargin = 0.1;
/// The player jumps at a shield from this far.
constexpr double kVaultFrom = 2;
/// A blow is struck only if it would land at least this deep.
constexpr double kSureHit = 0.05;

double gap_between(const Character& a, const Character& b) {
    return std::abs(a.body.position.x - b.body.position.x) - (a.gait().width + b.gait().width) / 2;
}

int way_to(const Character& from, const Character& to) {
    return to.body.position.x < from.body.position.x ? -1 : 1;
}

bool in_view(const World& world, Vec2 point) {
    return !world.probe().ray(world.player().chest(), point, {Material::Solid});
}

/// Where the character's box will be in `seconds`, if it keeps its speed.
Box box_after(const Character& character, double seconds) {
    return character.box().moved(character.body.velocity * seconds);
}

/// Whether the attack might throw a lever that should be left alone.
bool risks_lever(const World& world, const Attack& attack, int way, const Intent& intent) {
    if (!intent.careful) return false;
    const std::vector<Lever>& levers = world.level().levers;
    for (std::size_t i = 0; i < levers.size(); ++i) {
        if (i != intent.lever &&
            covers(world.player(), attack, way, lever_box(levers[i].at).grown(kLeverMargin)))
            return true;
    }
    return false;
}

bool worth_fighting(const Attempt& attempt, const Enemy& enemy, int heading, const Intent& intent) {
    const Character& player = attempt.player();
    const double gap = gap_between(player, enemy);
    const int way = way_to(player, enemy);
    const double below = enemy.body.position.y - player.body.position.y;
    const double vault =
        enemy.shielded() && !player.body.grounded() ? player.gait().jump_height : 0;
    if (!enemy.alive() || attempt.world.warded(enemy) || below < -kSwordLevel ||
        below > kSwordLevel + vault)
        return false;
    // The heavy take too long to kill, unless they must die or there is nowhere to go.
    const bool in_the_way = enemy.boss || heading == 0 ||
                            (way == heading && (!enemy.archetype().heavy || enemy.shielded()));
    const bool close_behind = !enemy.archetype().heavy && !enemy.shielded() &&
                              enemy.mind.is<Chase>() && gap < intent.fight_distance;
    return ((in_the_way && gap < kEngage) || close_behind) &&
           in_view(attempt.world, enemy.box().centre()) &&
           !risks_lever(attempt.world, player.archetype().melee, way, intent);
}

bool about_to_strike(const Enemy& enemy) {
    const std::optional<Action>& action = enemy.action;
    return action && action->kind == ActionKind::Melee && action->winding_up() &&
           action->wind_up - action->age < kRetreatTicks;
}

/// Closes to fighting range and faces the enemy, or steps out of its reach, all within `room`.
Buttons keep_range(const Character& player, const Enemy& foe, Span room) {
    const int way = way_to(player, foe);
    const double gap = gap_between(player, foe);
    const auto open_to = [&](double wanted) {
        return steer(player.body, room.clamp(player.body.position.x + way * (gap - wanted)),
                     player.gait());
    };
    // A shield is got behind by a jump.
    if (foe.shielded() && foe.facing() == -way) {
        if (!player.body.grounded() || gap > kVaultFrom)
            return Buttons::toward(way).set(Button::Jump, player.body.velocity.y < 0);
        return Buttons::toward(way).set(Button::Jump, !player.body.held.has(Button::Jump));
    }
    if (foe.archetype().heavy && about_to_strike(foe) && foe.action->facing == -way)
        return open_to(std::max(gap, foe.archetype().melee.reach + kRetreatMargin));
    const double range = player.archetype().melee.reach * kFightingRange;
    if (gap > range) return open_to(range - kAdvanceMargin);
    return player.body.facing == way ? Buttons{} : Buttons::toward(way).set(Button::Walk);
}

}  // namespace

bool covers(const Character& player, const Attack& attack, int way, const Box& target) {
    return attack.exists() &&
           player.gait().strike_zone(player.body.position, way, attack.reach).overlaps(target);
}

std::optional<Buttons> footwork(const Attempt& attempt, int heading, const Intent& intent) {
    const Character& player = attempt.player();
    if (attempt.world.enemies().empty() || !player.archetype().melee.exists()) return std::nullopt;
    const SurfaceMap& map = attempt.map();
    Spot here = attempt.standing();
    const auto is_vaulted = [&](const Enemy& enemy) {
        return enemy.shielded() && gap_between(player, enemy) < kVaultFrom;
    };
    if (!here && std::ranges::any_of(attempt.world.enemies(), is_vaulted))
        here = map.spot_below(player.body.position, attempt.now(),
                              player.gait().jump_height + kSwordLevel);
    if (!here || (map[here.surface].mechanism != kFixed && !map.carrier(here.surface)))
        return std::nullopt;

    const double shift = map.offset(here.surface, attempt.now()).x;
    const Span span = map[here.surface].span().inset(player.gait().width / 2);
    const Span room = span.moved(shift);
    const Enemy* foe = nullptr;
    for (const Enemy& enemy : attempt.world.enemies()) {
        if (room.grown(player.archetype().melee.reach).contains(enemy.body.position.x) &&
            (!foe || gap_between(player, enemy) < gap_between(player, *foe)) &&
            worth_fighting(attempt, enemy, heading, intent)) {
            foe = &enemy;
        }
    }
    return foe ? std::optional(keep_range(player, *foe, room)) : std::nullopt;
}

Buttons blow(const Attempt& attempt, Buttons moving, const Intent& intent) {
    const World& world = attempt.world;
    const Character& player = attempt.player();
    const Archetype& arms = player.archetype();
    if (player.action || player.queued) return {};
    const int way = moving.direction() != 0 ? moving.direction() : player.body.facing;
    const auto ready = [&](ActionKind kind, const Attack& attack) {
        return player.cooldown(kind) == 0 && !risks_lever(world, attack, way, intent);
    };
    const auto lands = [&](const Attack& attack, const Box& target) {
        const Box led = target.moved(player.body.velocity * -attack.wind_up);
        return covers(player, attack, way, led.grown(-kSureHit)) && in_view(world, target.centre());
    };

    const bool sword = ready(ActionKind::Melee, arms.melee);
    if (sword && intent.lever && player.body.supported() &&
        lands(arms.melee, lever_box(world.level().levers[*intent.lever].at))) {
        return {Button::Attack};
    }
    Buttons missile;
    for (const Enemy& enemy : world.enemies()) {
        if (!enemy.alive() || world.warded(enemy)) continue;
        const bool blocks = enemy.shielded() && enemy.facing() == way_to(enemy, player);
        if (sword && enemy.shielded() && !player.body.supported() && arms.melee.reach_down > 0 &&
            player.gait()
                .strike_zone(player.body.position, way, 1, arms.melee)
                .overlaps(enemy.box()))
            return {Button::Down, Button::Attack};
        if (sword && !blocks && enemy.invulnerable <= to_ticks(arms.melee.wind_up) &&
            lands(arms.melee, box_after(enemy, arms.melee.wind_up))) {
            return {Button::Attack};
        }
        const bool in_line =
            player.body.grounded() && enemy.body.grounded() &&
            std::abs(enemy.body.position.y - player.body.position.y) < kMissileLevel;
        if (!in_line || gap_between(player, enemy) < kPointBlank) continue;
        if (!blocks && lands(arms.ranged, enemy.box()) && ready(ActionKind::Ranged, arms.ranged)) {
            missile = {Button::Throw};
        } else if (missile.empty() && world.missiles().empty() && !enemy.archetype().heavy &&
                   lands(arms.pull, enemy.box()) && ready(ActionKind::Pull, arms.pull)) {
            missile = {Button::Pull};
        }
    }
    return missile;
}

}  // namespace ledgehound
