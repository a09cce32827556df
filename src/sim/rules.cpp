#include "sim/rules.hpp"

#include "level/limits.hpp"

namespace ledgehound {
namespace {

constexpr double kPickupRadius = 0.45;
constexpr int kWaveBonus = 50;

}  // namespace

Box exit_box(Vec2 at) {
    return {at + Vec2{-0.4, -1.9}, at + Vec2{0.4, -0.01}};
}

void Rules::apply() {
    announce_mechanisms();
    if (world_.outcome_ != Outcome::Playing) return;
    ++world_.score_.ticks;
    collect_pickups();
    touch_checkpoints();
    if (level_.arena && world_.options_.enemies) run_arena(*level_.arena);
    if (level_.exit && world_.exit_open() &&
        world_.player_.box().overlaps(exit_box(*level_.exit))) {
        world_.outcome_ = Outcome::Won;
        world_.emit(EventKind::Won, world_.player_);
    }
}

void Rules::announce_mechanisms() {
    const std::vector<Mechanism>& mechanisms = world_.terrain().mechanisms();
    for (int id = 0; id < std::ssize(mechanisms); ++id) {
        const bool present = world_.switches_.present(id, world_.tick_);
        if (present == world_.switches_.present(id, world_.tick_ - 1)) continue;
        const Pose pose = mechanisms[id].pose(world_.tick_);
        world_.emit(present ? EventKind::Appeared : EventKind::Vanished, pose.hub + pose.offset,
                    id);
    }
}

void Rules::collect_pickups() {
    Character& player = world_.player_;
    Score& score = world_.score_;
    const Box reach = player.box().grown(kPickupRadius);
    for (std::size_t id = 0; id < level_.pickups.size(); ++id) {
        const Pickup& pickup = level_.pickups[id];
        if (score.taken[id] || !reach.contains(pickup.at + kUp * 0.5)) continue;
        if (pickup.kind == PickupKind::Heart) {
            if (player.health == player.archetype().health) continue;
            ++player.health;
        }
        score.taken[id] = true;
        if (pickup.kind == PickupKind::Coin) ++score.coins;
        if (pickup.kind == PickupKind::Relic) ++score.relics;
        world_.emit(EventKind::PickedUp, pickup.at, static_cast<double>(id));
    }
}

void Rules::touch_checkpoints() {
    Character& player = world_.player_;
    for (std::size_t id = 0; id < level_.checkpoints.size(); ++id) {
        // Tall, so that jumping past one still counts.
        const Vec2 at = level_.checkpoints[id];
        const Box zone{at + Vec2{-0.6, -3}, at + Vec2{0.6, 0}};
        if (world_.checkpoint() == id || !player.box().overlaps(zone)) continue;
        world_.checkpoint_ = {id, world_.levers_, {}};
        for (const Enemy& enemy : world_.enemies_) {
            if (enemy.alive()) world_.checkpoint_->survivors.push_back(enemy.id);
        }
        player.health = player.archetype().health;
        world_.emit(EventKind::CheckpointReached, at, static_cast<double>(id));
        return;
    }
}

void Rules::run_arena(const Arena& arena) {
    Score& score = world_.score_;
    Character& player = world_.player_;
    if (world_.next_wave_ == kNever) {
        if (std::ranges::any_of(world_.enemies_, &Enemy::alive)) return;
        world_.next_wave_ = world_.tick_ + to_ticks(arena.rest);
        score.points += kWaveBonus * score.wave;
        player.health = std::min(player.health + 1, player.archetype().health);
    }
    if (world_.tick_ < world_.next_wave_) return;

    world_.next_wave_ = kNever;
    const int count = static_cast<int>(
        std::min(arena.first + arena.growth * score.wave, double{limits::kEnemies}));
    const std::size_t kinds = std::min<std::size_t>(++score.wave, arena.roster.size());
    world_.emit(EventKind::WaveBegan, player.body.position, score.wave);

    // Farthest gates first, so that nothing appears on top of her unless the wave is large.
    std::vector<Vec2> gates = arena.gates;
    std::ranges::stable_sort(gates, std::greater{},
                             [&](Vec2 gate) { return distance(gate, player.body.position); });
    for (int i = 0; i < count; ++i) {
        const Vec2 gate = gates[i % std::max<std::size_t>(gates.size() - 1, 1)];
        // Each wave leads with its newest kind, and goes on through the older ones.
        world_.spawn({arena.roster[(kinds - 1 + i) % kinds], gate,
                      gate.x < player.body.position.x ? 1 : -1, true},
                     probe_);
        world_.emit(EventKind::Spawned, world_.enemies_.back());
    }
}

}  // namespace ledgehound
