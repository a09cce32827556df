#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

/// The player collects it from this far, which is more than is drawn.
constexpr double kPickupReach = 0.45;
constexpr double kPickupRadius = 0.25;

void take_relic(WorldState& world) {
    const Level& level = world.level();
    const bool was_open = world.exit_open();
    ++world.score.relics;
    if (level.exit && !was_open && world.exit_open()) world.emit(events::ExitOpened{}, *level.exit);
    if (level.alarm && level.alarm->relic) raise_alarm(world, world.player.body.position);
}

/// False if it is of no use yet, and stays for later.
bool use_pickup(WorldState& world, PickupKind kind) {
    Character& player = world.player;
    switch (kind) {
        case PickupKind::Coin:
            ++world.score.coins;
            // With no waves there is no score.
            if (world.level().arena && world.options.enemies)
                world.score.points += world.level().arena->coin_points;
            break;
        case PickupKind::Relic:
            take_relic(world);
            break;
        case PickupKind::Key:
            break;
        case PickupKind::Heart:
            if (player.health == player.archetype().health) return false;
            ++player.health;
            break;
        case PickupKind::Claws:
            player.role = &world.stage->clawed_player();
            break;
    }
    return true;
}

}  // namespace

void collect_pickups(WorldState& world, const BodySweep& player) {
    const std::vector<Pickup>& pickups = world.level().pickups;
    for (std::size_t id = 0; id < pickups.size(); ++id) {
        const Vec2 centre = pickups[id].at + kUp * kPickupHeight;
        const Box point{centre, centre};
        if (world.score.taken[id] || !player.came_near(point, kPickupReach)) continue;
        const Touchable pickup{point.grown(kPickupReach), point.grown(kPickupRadius), centre};
        if (!player.last_touch(pickup) || !use_pickup(world, pickups[id].kind)) continue;
        world.score.taken[id] = true;
        world.emit(events::PickedUp{id}, pickups[id].at);
    }
}

}  // namespace ledgehound
