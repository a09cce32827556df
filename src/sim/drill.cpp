#include "sim/drill.hpp"

namespace ledgehound {
namespace {

/// How near counts as there, across and up or down. docs/commands.md promises these.
constexpr Vec2 kArrivalReach{0.5, 0.25};

}  // namespace

ChaseResult run_chase(const std::shared_ptr<const Stage>& stage, const ChaseCase& chase) {
    World world(stage, {.drill = Drill{{chase.archetype, chase.from, 1, true}, chase.to}});
    const Box near_enough = Box::around(chase.to, kArrivalReach);
    const Vec2 slack{0, kArrivalReach.y};
    const bool on_ground =
        world.probe()
            .ray(chase.to - slack, chase.to + slack, {Material::Solid, Material::OneWay})
            .has_value();
    ChaseResult result;
    while (!world.enemies().empty()) {
        const Enemy& chaser = world.enemies().front();
        result.track.path.push_back(chaser.body.position);
        if (world.tick() > 0) append(result.track.inputs, chaser.buttons);
        result.tally = chaser.mind.navigator().follower().tally();
        const bool at_rest = chaser.body.grounded() || (chaser.body.climbing() && !on_ground);
        result.arrived = chaser.alive() && at_rest && near_enough.contains(chaser.body.position);
        if (result.arrived || !chaser.alive() || world.tick() >= chase.max_ticks) break;
        world.step({});
    }
    return result;
}

}  // namespace ledgehound
