#pragma once

#include "sim/world_state.hpp"

// Harm, by the same rules for the player and for enemies.
namespace ledgehound {

struct Hit {
    int damage = 0;
    Vec2 knock;              ///< The velocity that it gives a light victim that survives.
    const char* cause = "";  ///< Of death, as an enemy's last transition says it.
    double loudness = 1;
    bool missile = false;
};

/// The velocity of a blow toward `way`: across at `speed`, and up.
Vec2 knockback(int way, double speed);

/// Ends what it is doing, and frees any turn that it had taken to swing.
void cancel_action(WorldState& world, Character& character);

/// Whether a stealthy swing would kill the enemy outright.
bool can_take_down(const Character& attacker, const Enemy& enemy);

/// False if the victim cannot be hurt just now.
bool apply_hit(WorldState& world, Character& victim, const Hit& hit);
void hit_by_spikes(WorldState& world, Character& victim);
/// Kills whatever its health, and leaves no body.
void destroy(WorldState& world, Character& character, const char* reason);

}  // namespace ledgehound
