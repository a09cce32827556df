#pragma once

#include "sim/world.hpp"

namespace ledgehound {

/// Buttons that take the player to the exit with no enemies about, throwing levers as needed, or
/// nothing if no way is found. It plays the real world with her own graph and the enemies'
/// follower.
std::optional<Inputs> solve(const std::shared_ptr<const Stage>& stage);

}  // namespace ledgehound
