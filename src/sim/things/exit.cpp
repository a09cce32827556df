#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

/// The opening of the doorway. It stops short of the floor, so a head below does not touch it.
constexpr Box kExitZone{{-0.4, -1.9}, {0.4, -0.01}};

}  // namespace

Box exit_box(Vec2 at) {
    return kExitZone.moved(at);
}

void touch_exit(WorldState& world, const BodySweep& player) {
    if (!world.level().exit || !world.exit_open()) return;
    const Box zone = exit_box(*world.level().exit);
    if (!player.came_near(zone) || !player.last_touch(Touchable::standing(zone, zone))) return;
    world.outcome = Outcome::Won;
    world.emit(events::Won{}, world.player);
}

}  // namespace ledgehound
