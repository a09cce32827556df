#include <cassert>

#include "level/limits.hpp"
#include "sim/damage.hpp"
#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

/// An enemy that comes this many tiles nearer than any has yet is still on its way.
constexpr double kGainedGround = 1;

/// Judges by what happens, not by routes, so that it holds whatever keeps the two sides apart.
bool wave_stalled(WorldState& world, const Arena& arena) {
    double nearest = std::numeric_limits<double>::infinity();
    for (const Enemy& enemy : world.enemies) {
        if (enemy.alive())
            nearest = std::min(nearest, distance(enemy.body.position, world.player.body.position));
    }
    const bool anyone_hurt = std::ranges::any_of(
        world.events, [](const Event& event) { return event.is<events::Hurt, events::Died>(); });
    if (anyone_hurt || world.lull.ends == kNever || nearest < world.lull.nearest - kGainedGround)
        world.lull = {world.tick + to_ticks(arena.stall), nearest};
    return world.tick >= world.lull.ends;
}

/// They leave as they came, and score nothing. A boss stays, since the exit waits on it.
void call_off_wave(WorldState& world) {
    for (Enemy& enemy : world.enemies) {
        if (!enemy.alive() || enemy.boss) continue;
        world.emit(events::Spawned{}, enemy);
        cancel_action(world, enemy);
        enemy.queued.reset();
        enemy.health = 0;
        enemy.mind.die(1, "was called off", world.tick);
    }
}

void send_wave(WorldState& world, Probe& probe, const Arena& arena) {
    assert(!arena.gates.empty() && !arena.roster.empty());
    const Vec2 player = world.player.body.position;
    const int count = static_cast<int>(
        std::min(arena.first + arena.growth * world.score.wave, double{limits::kEnemies}));
    const std::size_t kinds = std::min<std::size_t>(++world.score.wave, arena.roster.size());
    world.emit(events::WaveBegan{world.score.wave}, player);

    // Farthest gates first, so that nothing appears on top of the player unless the wave is large.
    std::vector<Vec2> gates = arena.gates;
    std::ranges::stable_sort(gates, std::greater{},
                             [&](Vec2 gate) { return distance(gate, player); });
    for (int i = 0; i < count; ++i) {
        const Vec2 gate = gates[i % std::max<std::size_t>(gates.size() - 1, 1)];
        // Each wave leads with its newest kind, and goes on through the older ones.
        world.spawn({arena.roster[(kinds - 1 + i) % kinds], gate, gate.x < player.x ? 1 : -1, true},
                    probe);
        world.emit(events::Spawned{}, world.enemies.back());
    }
}

}  // namespace

void run_arena(WorldState& world, Probe& probe) {
    const std::optional<Arena>& arena = world.level().arena;
    if (!arena || !world.options.enemies) return;
    if (world.next_wave == kNever) {
        if (std::ranges::none_of(world.enemies, &Enemy::alive)) {
            world.score.points += arena->wave_points * world.score.wave;
            world.player.health =
                std::min(world.player.health + 1, world.player.archetype().health);
        } else if (wave_stalled(world, *arena)) {
            call_off_wave(world);
        } else {
            return;
        }
        world.lull = {};
        world.next_wave = world.tick + to_ticks(arena->rest);
    }
    if (world.tick < world.next_wave) return;
    world.next_wave = kNever;
    send_wave(world, probe, *arena);
}

}  // namespace ledgehound
