#include "sim/rules.hpp"

#include <cassert>

#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

void announce_mechanisms(WorldState& world) {
    const std::vector<Mechanism>& mechanisms = world.stage->terrain().mechanisms();
    for (int id = 0; id < std::ssize(mechanisms); ++id) {
        const bool present = world.switches.present(id, world.tick);
        if (present == world.switches.present(id, world.tick - 1)) continue;
        const Pose pose = mechanisms[id].pose(world.tick);
        world.emit(present ? events::Any(events::Appeared{id}) : events::Vanished{id},
                   pose.hub + pose.offset);
    }
}

}  // namespace

void apply_rules(WorldState& world, Probe& probe) {
    assert(probe.tick() == world.tick);
    announce_mechanisms(world);
    if (!world.playing()) return;
    ++world.score.ticks;
    const BodySweep player(world.player, probe);
    collect_pickups(world, player);
    use_keys(world);
    press_plates(world);
    use_hiding_places(world);
    run_alarm(world, probe);
    touch_checkpoints(world, player);
    brush_chains(world, player);
    run_arena(world, probe);
    touch_exit(world, player);
}

}  // namespace ledgehound
