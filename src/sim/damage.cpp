#include "sim/damage.hpp"

#include <cassert>

#include "movement/controller.hpp"

namespace ledgehound {
namespace {

/// Knockback's upward part, as a share of its sideways part.
constexpr double kKnockLift = 0.8;
/// Knockback's factor for the last hit, and for a heavy victim.
constexpr double kDeathKnock = 1.7;
constexpr double kHeavyKnock = 0.25;
/// Tiles. High enough to get out of a one-tile pit of spikes.
constexpr double kSpikeBounce = 1.6;
constexpr Tick kSpikeGrace = kTicksPerSecond * 2 / 3;
/// A hit within this of the end of a stun is one of a row.
constexpr Tick kQuickHit = kTicksPerSecond * 3 / 4;
/// It leaves room in an `int` for a wave's points and the coins'.
constexpr int kMostPoints = 1'000'000'000;

Enemy* as_enemy(Character& character) {
    return character.id == kPlayerId ? nullptr : static_cast<Enemy*>(&character);
}

void count_stun(Character& victim) {
    const Timing& timing = victim.archetype().timing;
    victim.stuns = victim.stuns_lapse > 0 ? victim.stuns + 1 : 1;
    victim.stuns_lapse = to_ticks(timing.hitstun) + kQuickHit;
    if (timing.stuns == 0 || victim.stuns < timing.stuns) return;
    victim.stuns = victim.stuns_lapse = 0;
    victim.braced = to_ticks(timing.hitstun + timing.braced);
}

/// Its hitstun gives way to the start of an ALERT, through which it cannot be hurt.
void change_phase(WorldState& world, Enemy& enemy) {
    const Role* next = world.stage->next_phase(*enemy.role);
    if (!next || enemy.health > enemy.archetype().next_phase_at) return;
    cancel_action(world, enemy);
    enemy.role = next;
    enemy.slot = {};
    enemy.invulnerable = to_ticks(next->archetype.timing.alert * world.pace(enemy));
    enemy.mind.enter(next->archetype, world.quarry(), world.pace(enemy), "entered its next phase",
                     world.tick);
    world.emit(events::PhaseChanged{}, enemy);
}

void kill(WorldState& world, Character& victim, Tick linger, const char* cause) {
    assert(!victim.alive());
    cancel_action(world, victim);
    victim.queued.reset();
    Enemy* enemy = as_enemy(victim);
    if (!enemy) {
        world.outcome = Outcome::Dead;
        ++world.score.deaths;
        return;
    }
    enemy->buttons = {};
    enemy->mind.die(linger, cause, world.tick);
    ++world.score.kills;
    if (world.playing()) {
        const int rate =
            world.level().arena ? world.level().arena->kill_points : Arena{}.kill_points;
        const auto points = world.score.points + std::int64_t{rate} * victim.archetype().health;
        world.score.points = static_cast<int>(std::min<std::int64_t>(points, kMostPoints));
    }
    if (!enemy->boss) return;
    assert(world.bosses > 0);
    --world.bosses;
    if (world.exit_open() && world.level().exit) {
        world.emit(events::ExitOpened{}, *world.level().exit);
    }
}

}  // namespace

Vec2 knockback(int way, double speed) {
    return {way * speed, -speed * kKnockLift};
}

void cancel_action(WorldState& world, Character& character) {
    if (character.action && character.action->winding_up()) world.turns.give_up(character.id);
    character.action.reset();
}

bool can_take_down(const Character& attacker, const Enemy& enemy) {
    return attacker.archetype().melee.takedown && enemy.alive() && enemy.mind.unaware() &&
           !enemy.archetype().heavy && !enemy.boss;
}

bool apply_hit(WorldState& world, Character& victim, const Hit& hit) {
    Enemy* enemy = as_enemy(victim);
    const bool spared = !enemy && (world.options.invulnerable || !world.playing());
    if (!victim.alive() || victim.invulnerable > 0 || spared) return false;
    if (enemy && world.warded(*enemy)) {
        world.emit(events::Blocked{}, victim);
        return false;
    }

    const Archetype& archetype = victim.archetype();
    victim.health = std::max(victim.health - hit.damage, 0);
    if (hit.damage > 0) victim.invulnerable = to_ticks(archetype.timing.invulnerable);
    const double scale = victim.alive() ? (archetype.heavy ? kHeavyKnock : 1) : kDeathKnock;
    const bool braced = victim.alive() && victim.braced > 0 && hit.damage > 0;
    if (!archetype.stationary && !braced) knock(victim.body, hit.knock * scale);
    world.make_noise(NoiseKind::Fight, victim.chest(), hit.loudness);
    if (!victim.alive()) {
        world.emit(events::Died{normalized(hit.knock)}, victim);
        kill(world, victim, std::max(to_ticks(archetype.timing.corpse), 1), hit.cause);
        return true;
    }

    if (hit.damage > 0) world.emit(events::Hurt{hit.damage, normalized(hit.knock)}, victim);
    victim.queued.reset();
    if (!archetype.heavy && !braced) cancel_action(world, victim);
    if (!braced) count_stun(victim);
    if (enemy) {
        enemy->buttons = {};
        enemy->mind.hurt(archetype, world.quarry(), world.tick, braced);
        if (hit.missile) enemy->mind.note_shot(archetype, world.tick);
        change_phase(world, *enemy);
    } else if (!braced) {
        victim.stunned = to_ticks(archetype.timing.hitstun);
    }
    return true;
}

void hit_by_spikes(WorldState& world, Character& victim) {
    if (const Enemy* enemy = as_enemy(victim); enemy && world.warded(*enemy)) return;
    const Gait& gait = victim.gait();
    // Buttons are released in hitstun, so the bounce must allow for the heavier gravity.
    const double bounce = std::sqrt(2 * gait.gravity * gait.release_gravity_scale * kSpikeBounce);
    const Hit hit{1, {-victim.body.facing * gait.run_speed / 2, -bounce}, "fell on spikes", 0};
    victim.braced = 0;  // It must be thrown clear.
    // Spikes finish off the light. The heavy get time to climb out.
    if (apply_hit(world, victim, hit) && victim.archetype().heavy) {
        victim.invulnerable += to_ticks(victim.archetype().timing.hitstun) + kSpikeGrace;
    }
}

void destroy(WorldState& world, Character& character, const char* reason) {
    if (character.alive()) {
        if (character.id == kPlayerId && !world.playing()) return;
        world.emit(events::Died{kUp}, character);
        character.health = 0;
        // One tick in DEATH, so that whoever watches the states sees why it went.
        kill(world, character, 1, reason);
    } else if (Enemy* enemy = as_enemy(character)) {
        enemy->mind.die(0, reason, world.tick);
    }
}

}  // namespace ledgehound
