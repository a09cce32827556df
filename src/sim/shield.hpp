#pragma once

#include "sim/world_state.hpp"

namespace ledgehound {

/// Whether the victim's shield stops a blow that comes level from the x `from`. If so, that is seen
/// and heard.
bool shield_blocks(WorldState& world, const Character& victim, double from);

/// After everyone has moved: keeps each foe that was in front of a shield in front of it.
/// `fighters` must include every enemy whose shield is up.
void stop_at_shields(WorldState& world, std::span<Enemy* const> fighters, Probe& probe);

}  // namespace ledgehound
