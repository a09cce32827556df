#include <cassert>

#include "level/limits.hpp"
#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

/// Points for clearing a wave, times its number.
constexpr int kWaveBonus = 50;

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
        if (std::ranges::any_of(world.enemies, &Enemy::alive)) return;
        world.next_wave = world.tick + to_ticks(arena->rest);
        world.score.points += kWaveBonus * world.score.wave;
        world.player.health = std::min(world.player.health + 1, world.player.archetype().health);
    }
    if (world.tick < world.next_wave) return;
    world.next_wave = kNever;
    send_wave(world, probe, *arena);
}

}  // namespace ledgehound
