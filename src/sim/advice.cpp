#include "sim/advice.hpp"

#include "movement/controller.hpp"
#include "sim/solver.hpp"

namespace ledgehound {
namespace {

/// What is wrong with starting there, or null.
const char* spawn_fault(const Stage& stage, const std::string& archetype, Vec2 at) {
    const Gait& gait = stage.role(archetype).gait;
    const Switches switches(stage.terrain());
    Probe probe(stage.terrain(), switches, 0);
    const Body body = place_body(at, gait, probe);
    const double slope_allowance = gait.width / 2 * gait.steepest + 0.2;
    if (distance(body.position, at) > slope_allowance ||
        probe.overlaps(gait.box(body.position), Material::Solid)) {
        return "this is inside a wall or outside the bounds";
    }
    const Box box = gait.box(body.position);
    const Vec2 fall{0, std::max(stage.terrain().abyss() - body.position.y, 0.0)};
    const auto ground = probe.sweep(box, fall, {.one_way_lift = gait.min_lift});
    if (touches_spikes(box, fall * (ground ? ground->time : 1), probe))
        return "this is on or over spikes";
    return ground ? nullptr : "this is over a pit";
}

}  // namespace

std::vector<Advice> advise(const std::shared_ptr<const Stage>& stage) {
    std::vector<Advice> all;
    const Level& level = stage->level();
    const auto check_spawn = [&](const std::string& place, const std::string& archetype, Vec2 at) {
        const char* fault = spawn_fault(*stage, archetype, at);
        if (fault) all.push_back({place + ".at", fault, at});
        return fault == nullptr;
    };
    const bool can_start = check_spawn("player", level.player.archetype, level.player.at);
    for (std::size_t i = 0; i < level.enemies.size(); ++i) {
        check_spawn("enemies[" + std::to_string(i) + "]", level.enemies[i].archetype,
                    level.enemies[i].at);
    }
    for (std::size_t i = 0; i < level.checkpoints.size(); ++i) {
        check_spawn("checkpoints[" + std::to_string(i) + "]", level.player.archetype,
                    level.checkpoints[i]);
    }
    if (can_start && level.exit && !solve(stage)) {
        all.push_back({"exit.at", "the player cannot reach the exit", *level.exit});
    }
    return all;
}

}  // namespace ledgehound
