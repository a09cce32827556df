#include "sim/things/things.hpp"

namespace ledgehound {

void use_keys(WorldState& world) {
    const std::vector<Pickup>& pickups = world.level().pickups;
    const Terrain& terrain = world.stage->terrain();
    const Box reach = world.player.box().grown(kKeyReach);
    terrain.mechanism_index().visit(reach, [&](int id) {
        const Mechanism& mechanism = terrain.mechanisms()[id];
        const std::optional<Door>& door = mechanism.piece().door;
        if (!door || !mechanism.range().overlaps(reach)) return;
        for (std::size_t key = 0; key < pickups.size(); ++key) {
            if (!world.score.taken[key] || pickups[key].kind != PickupKind::Key ||
                world.heist.unlocked[key] ||
                std::ranges::count(pickups[key].doors, door->name) == 0)
                continue;
            world.heist.unlocked[key] = true;
            world.toggle_doors(pickups[key].doors, world.tick);
            world.emit(events::Unlocked{key}, mechanism.range().centre());
        }
    });
}

}  // namespace ledgehound
