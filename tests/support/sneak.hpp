#pragma once

#include "sim/world.hpp"

namespace ledgehound {

/// Searches for buttons that take the relic before any guard has seen the player, as the Unseen
/// medal asks. It runs, walks, waits, hides, jumps, throws and takes guards down.
std::optional<Inputs> sneak_to_relic(const std::shared_ptr<const Stage>& stage);

}  // namespace ledgehound
