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

/// Sizes the state of plates, keys and bells, and puts it and their doors as at the checkpoint.
void restore_heist(WorldState& world);
/// For a retry that has been given the old score: puts back the keys, and a relic that the exit
/// needs, if they were taken after the checkpoint.
void return_loot(WorldState& world);

/// Opens the doors that the player has come up to with their key.
void use_keys(WorldState& world);
/// The player must come this near to a locked door.
inline constexpr double kKeyReach = 0.6;

Box plate_box(Vec2 at);
void press_plates(WorldState& world);

Box bell_box(Vec2 at);
/// Whether it can find its way to a bell, as a hound or a turret cannot.
bool could_ring(const Archetype& archetype);
/// Sends the nearest guard who is sure of the player to each bell.
void assign_bells(WorldState& world);
void cut_bell(WorldState& world, std::size_t bell);
void raise_alarm(WorldState& world, Vec2 at);
/// Rings bells, calls to the guards, and brings out reserves.
void run_alarm(WorldState& world, Probe& probe);

void use_hiding_places(WorldState& world);

/// Sends the next wave through the gates when it is due.
void run_arena(WorldState& world, Probe& probe);

}  // namespace ledgehound
