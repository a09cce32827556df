#pragma once

#include "sim/world.hpp"

namespace ledgehound {

/// Of all that can be seen of a world: bodies to the last bit, health, states, actions, missiles,
/// switches and the score. What minds keep to themselves shows once it changes their buttons.
std::uint64_t state_hash(const World& world);

}  // namespace ledgehound
