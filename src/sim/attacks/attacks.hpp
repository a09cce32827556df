#pragma once

#include "sim/world_state.hpp"

namespace ledgehound {

/// What one kind of attack does. Its keys and its button are in level/attack_kinds.cpp.
struct AttackBehaviour {
    /// As the wind-up begins. It may aim `action`, or refuse it.
    bool (*begin)(WorldState&, const Character&, Action&);
    /// As the wind-up ends.
    void (*act)(WorldState&, Probe&, Character&, const Action&);
    /// Its missile has met a victim. True if it takes hold, and so does not break.
    bool (*missile_hit)(WorldState&, Probe&, const Missile&, Character& victim) = nullptr;
};

AttackBehaviour melee_behaviour();
AttackBehaviour ranged_behaviour();
AttackBehaviour pull_behaviour();
AttackBehaviour teleport_behaviour();

inline AttackBehaviour behaviour_of(ActionKind kind) {
    switch (kind) {
        case ActionKind::Melee:
            return melee_behaviour();
        case ActionKind::Ranged:
            return ranged_behaviour();
        case ActionKind::Pull:
            return pull_behaviour();
        case ActionKind::Teleport:
            break;
    }
    return teleport_behaviour();
}

// For attacks that have a missile.

/// The aim is fixed as the wind-up begins, so the player can see it and step out of the way.
void aim_at_player(const WorldState& world, const Character& enemy, Action& action);
/// From the shooter's chest: at the action's target if it is `aimed`, and else level.
void launch_missile(WorldState& world, const Character& shooter, const Action& action, bool aimed);
/// One tick of them all.
void fly_missiles(WorldState& world, Probe& probe);

}  // namespace ledgehound
