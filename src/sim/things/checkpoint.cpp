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

}  // namespace

void touch_checkpoints(WorldState& world, const BodySweep& player) {
    const auto id = last_checkpoint(world, player);
    if (!id || (world.checkpoint && world.checkpoint->index == *id)) return;
    world.checkpoint = {*id, world.levers, {}};
    for (const Enemy& enemy : world.enemies) {
        if (enemy.alive()) world.checkpoint->survivors.push_back(enemy.id);
    }
    world.player.health = world.player.archetype().health;
    world.emit(events::CheckpointReached{*id}, world.level().checkpoints[*id]);
}

}  // namespace ledgehound
