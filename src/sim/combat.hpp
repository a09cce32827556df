#pragma once

#include "sim/world_state.hpp"

// The timing of actions, by the same rules for the player and for enemies. What each does is in
// sim/attacks.
namespace ledgehound {

/// Whether it could begin a swing or a shot now.
inline bool rested(const Character& character) {
    return character.cooldown(ActionKind::Melee) == 0 &&
           character.cooldown(ActionKind::Ranged) == 0;
}

/// Before it moves: runs its timers, and begins the action that it has pressed for.
void start_actions(WorldState& world, Character& character);

/// After everyone has moved: lands the blows that are due, and flies the missiles.
/// `fighters` must include every enemy that has an action.
void resolve_combat(WorldState& world, std::span<Enemy* const> fighters, Probe& probe);

}  // namespace ledgehound
