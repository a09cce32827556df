#pragma once

#include <algorithm>

#include "level/level.hpp"

namespace ledgehound {

/// How many times the usual view the camera takes in. Close up, a chasing horde is unseen.
inline double camera_distance(const Level& level) {
    constexpr int kHorde = 500;
    constexpr double kFarOff = 1.7;
    return std::ranges::count(level.enemies, true, &Spawn::relentless) >= kHorde ? kFarOff : 1;
}

}  // namespace ledgehound
