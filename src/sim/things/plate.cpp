#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

/// Where feet press it.
constexpr Box kPlateZone{{-0.6, -0.15}, {0.6, 0.1}};

bool stands_on(const Character& character, const Box& plate) {
    const Vec2 feet = character.body.position;
    return character.alive() && character.body.grounded() &&
           plate.overlaps(Box::spanning({character.previous.x, feet.y}, feet)
                              .grown({character.gait().width / 4, 0}));
}

}  // namespace

Box plate_box(Vec2 at) {
    return kPlateZone.moved(at);
}

void press_plates(WorldState& world) {
    const std::vector<Plate>& plates = world.level().plates;
    for (std::size_t id = 0; id < plates.size(); ++id) {
        const Box zone = plate_box(plates[id].at);
        const auto presses = [&](const Character& character) { return stands_on(character, zone); };
        Tick& until = world.plates[id];
        const bool was_down = until != 0;
        if (presses(world.player) || std::ranges::any_of(world.enemies, presses)) {
            until = world.tick + 1 + to_ticks(plates[id].hold);
        } else if (until <= world.tick) {
            until = 0;
        }
        if (was_down == (until != 0)) continue;
        world.toggle_doors(plates[id].doors, world.tick);
        world.emit(events::PlateMoved{id}, plates[id].at);
    }
}

}  // namespace ledgehound
