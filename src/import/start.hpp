#pragma once

#include "level/level.hpp"

namespace ledgehound::importing {

/// For a map with no player: the first place from the left from which a body that moves as
/// `movement` says gets to the exit, and to about as much of the floor as from anywhere. None if
/// the level has no floor, or is too large to bake at once.
std::optional<Vec2> best_start(const Level& level, const Movement& movement);

}  // namespace ledgehound::importing
