#include "analysis/solver/objective.hpp"

#include "sim/things/things.hpp"

namespace ledgehound {
namespace {

/// The foot of each door that the key opens, from either side.
void add_locks(const Level& level, std::size_t key, std::vector<Objective>& steps) {
    for (const Piece& piece : level.terrain) {
        if (!piece.door || std::ranges::count(level.pickups[key].doors, piece.door->name) == 0)
            continue;
        const Box door = piece.range();
        for (const double x : {door.min.x - kKeyReach, door.max.x + kKeyReach}) {
            steps.push_back(
                {.box = {{x - kPickupAim, door.min.y - kKeyReach}, {x + kPickupAim, door.max.y}},
                 .done = [key](const World& world) { return world.heist().unlocked[key]; },
                 .ready = has_reached_pickup(key)});
        }
    }
}

}  // namespace

Objective exit_objective(const Level& level) {
    return {.box = exit_box(level.exit.value()), .ready = [](const World& world) {
                return world.level().exit_needs != ExitNeed::Relic || world.score().relics > 0;
            }};
}

std::vector<Objective> step_objectives(const Level& level) {
    std::vector<Objective> steps;
    const bool relic_opens = level.exit_needs == ExitNeed::Relic ||
                             (level.alarm && level.alarm->relic && !level.alarm->doors.empty());
    for (std::size_t id = 0; id < level.pickups.size(); ++id) {
        const Pickup& pickup = level.pickups[id];
        if (pickup.kind != PickupKind::Claws && pickup.kind != PickupKind::Key &&
            (pickup.kind != PickupKind::Relic || !relic_opens))
            continue;
        steps.push_back(pickup_objective(pickup));
        steps.back().done = has_reached_pickup(id);
        if (pickup.kind == PickupKind::Key) add_locks(level, id, steps);
    }
    for (std::size_t id = 0; id < level.plates.size(); ++id) {
        const Vec2 at = level.plates[id].at;
        steps.push_back({.box = Box::around(at + kUp * kPickupHeight, {kPickupAim, kPickupHeight}),
                         .done = [id](const World& world) { return world.plate_down(id); },
                         .lapses = true});
    }
    return steps;
}

Objective lever_objective(const Level& level, std::size_t lever) {
    return {lever_box(level.levers[lever].at), lever};
}

Objective pickup_objective(const Pickup& pickup) {
    return {Box::around(pickup.at + kUp * kPickupHeight, {kPickupAim, kPickupHeight}), {}};
}

Attempt::Test has_reached_pickup(std::size_t pickup) {
    return [pickup](const World& world) {
        if (world.score().taken[pickup]) return true;
        const Pickup& thing = world.level().pickups[pickup];
        const Vec2 centre = pickup_objective(thing).box.centre();
        const Box body = world.player().box();
        return thing.kind == PickupKind::Heart && body.grown(kPickupAim).contains(centre) &&
               !world.probe().ray(body.centre(), centre, {Material::Solid});
    };
}

double highest_throw(const Terrain& terrain) {
    double highest = 0;
    for (const Mechanism& mechanism : terrain.mechanisms())
        highest = std::max(highest, mechanism.piece().spring);
    return highest;
}

double longest_reach(const Archetype& archetype) {
    return std::max({archetype.melee.reach, archetype.ranged.reach, archetype.pull.reach});
}

}  // namespace ledgehound
