#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

constexpr Box kHidingZone{{-0.7, -0.3}, {0.7, 0.3}};

}  // namespace

void use_hiding_places(WorldState& world) {
    const Character& player = world.player;
    const auto is_at = [&](Vec2 place) {
        return kHidingZone.moved(place).contains(player.body.position);
    };
    const bool hides = player.body.grounded() && player.buttons.vertical() > 0 && !player.action &&
                       std::ranges::any_of(world.level().hiding_places, is_at);
    if (!std::exchange(world.hidden, hides) && hides) world.emit(events::Hid{}, player);
}

}  // namespace ledgehound
