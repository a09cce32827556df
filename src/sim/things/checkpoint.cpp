#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

/// Taller than it is drawn, so that jumping past one still counts.
constexpr Box kCheckpointZone{{-0.6, -3}, {0.6, 0}};
constexpr Box kCheckpointBody{{-0.6, -2}, {0.6, 0}};

/// The one that the player touched last in this tick. Of several at once, the first that is new.
std::optional<std::size_t> last_checkpoint(const WorldState& world, const BodySweep& player) {
    const std::vector<Vec2>& checkpoints = world.level().checkpoints;
    std::optional<std::size_t> last;
    std::pair<double, bool> best;
    for (std::size_t id = 0; id < checkpoints.size(); ++id) {
        const Box zone = kCheckpointZone.moved(checkpoints[id]);
        if (!player.came_near(zone)) continue;
        const auto time =
            player.last_touch(Touchable::standing(zone, kCheckpointBody.moved(checkpoints[id])));
        if (!time) continue;
        const std::pair rank{*time, !world.checkpoint || world.checkpoint->index != id};
        if (last && rank <= best) continue;
        last = id;
        best = rank;
    }
    return last;
}

/// Where it last stood, unless that ground may be elsewhere or gone in the next try.
std::optional<Vec2> firm_footing(const Enemy& enemy, Tick now) {
    if (enemy.body.grounded() && enemy.body.carrier() == kFixed) return enemy.body.position;
    if (enemy.archetype().navigation == Navigation::Sensors) return std::nullopt;
    const SurfaceMap& map = enemy.role->router().surfaces();
    const Spot spot = enemy.mind.navigator().follower().spot();
    if (!spot || !map[spot.surface].stable()) return std::nullopt;
    return map.position(spot, now);
}

}  // namespace

void restore_heist(WorldState& world) {
    const Level& level = world.level();
    world.plates.resize(level.plates.size());
    if (world.checkpoint) world.heist = world.checkpoint->heist;
    world.heist.unlocked.resize(level.pickups.size());
    world.heist.bells_cut.resize(level.bells.size());
    for (std::size_t key = 0; key < level.pickups.size(); ++key) {
        if (world.heist.unlocked[key]) world.toggle_doors(level.pickups[key].doors, world.tick - 1);
    }
    if (world.heist.alarm && level.alarm) world.toggle_doors(level.alarm->doors, world.tick - 1);
}

void return_loot(WorldState& world) {
    const Level& level = world.level();
    const bool relic_matters =
        level.exit_needs == ExitNeed::Relic || (level.alarm && level.alarm->relic);
    for (std::size_t id = 0; id < level.pickups.size(); ++id) {
        const PickupKind kind = level.pickups[id].kind;
        const bool returns =
            kind == PickupKind::Key || (kind == PickupKind::Relic && relic_matters);
        if (!returns || !world.score.taken[id] || (world.checkpoint && world.checkpoint->taken[id]))
            continue;
        world.score.taken[id] = false;
        if (kind == PickupKind::Relic) --world.score.relics;
    }
}

void touch_checkpoints(WorldState& world, const BodySweep& player) {
    const auto id = last_checkpoint(world, player);
    // On the way out with the alarm up, the same one counts again.
    if (!id || (world.checkpoint && world.checkpoint->index == *id &&
                world.checkpoint->heist.alarm == world.heist.alarm))
        return;
    world.checkpoint = {*id, world.levers, world.reserves, world.heist, world.score.taken};
    for (const Enemy& enemy : world.enemies) {
        if (!enemy.alive()) continue;
        world.checkpoint->survivors.push_back(enemy.id);
        if (!enemy.boss || !world.placed_as(enemy, &Spawn::relentless)) continue;
        if (const std::optional<Vec2> at = firm_footing(enemy, world.tick))
            world.checkpoint->pursuers.emplace_back(enemy.id, *at);
    }
    std::ranges::sort(world.checkpoint->survivors);
    world.player.health = world.player.archetype().health;
    world.emit(events::CheckpointReached{*id}, world.level().checkpoints[*id]);
}

}  // namespace ledgehound
