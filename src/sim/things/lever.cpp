#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

/// Its base and its handle, either way.
constexpr Box kLeverZone{{-0.35, -1.1}, {0.35, 0}};

}  // namespace

Box lever_box(Vec2 at) {
    return kLeverZone.moved(at);
}

Touchable touchable_lever(Vec2 at) {
    return Touchable::standing(lever_box(at), lever_box(at));
}

void strike_lever(WorldState& world, std::size_t lever) {
    world.throw_lever(lever, world.tick);
    world.emit(events::LeverThrown{lever}, world.level().levers[lever].at);
}

}  // namespace ledgehound
