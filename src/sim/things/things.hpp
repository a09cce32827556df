#pragma once

#include "sim/contact.hpp"
#include "sim/world_state.hpp"

// What each kind of thing does, one file a kind. Their keys are in level/thing_kinds.cpp.
namespace ledgehound {

void collect_pickups(WorldState& world, const BodySweep& player);

void touch_checkpoints(WorldState& world, const BodySweep& player);

/// What the player must touch to leave by an exit that stands at `at`.
Box exit_box(Vec2 at);
void touch_exit(WorldState& world, const BodySweep& player);

/// What a swing or a missile must touch to throw the lever that stands at `at`.
Box lever_box(Vec2 at);
Touchable touchable_lever(Vec2 at);
void strike_lever(WorldState& world, std::size_t lever);

Touchable touchable_prop(const Prop& prop);
/// Breaks it or rattles it, unless that has been done. `way` is the x of the blow.
void disturb_prop(WorldState& world, std::size_t index, int way);
void brush_chains(WorldState& world, const BodySweep& player);

/// Sends the next wave through the gates when it is due.
void run_arena(WorldState& world, Probe& probe);

}  // namespace ledgehound
