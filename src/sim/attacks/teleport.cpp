// A teleport, along the link of the graph that starts where the character stands.
#include "nav/traversal/teleport.hpp"
#include "movement/controller.hpp"
#include "sim/attacks/attacks.hpp"

namespace ledgehound {
namespace {

bool warn_of_teleport(WorldState& world, const Character& character, Action& action) {
    const Graph& graph = character.role->router().graph();
    const Spot spot = graph.surfaces().locate(character.body, world.tick - 1);
    const int link = spot ? teleport_at(graph, spot) : kNoLink;
    if (link == kNoLink) return false;
    action.target = graph.links()[link].landing();
    world.emit(events::TeleportWarned{action.target}, character);
    return true;
}

void arrive(WorldState& world, Probe& probe, Character& character, const Action& action) {
    world.emit(events::Teleported{action.target}, character);
    Body arrived = place_body(action.target, character.gait(), probe);
    arrived.facing = character.body.facing;
    arrived.held = character.body.held;
    character.body = arrived;
    character.previous = arrived.position;
}

}  // namespace

AttackBehaviour teleport_behaviour() {
    return {warn_of_teleport, arrive};
}

}  // namespace ledgehound
