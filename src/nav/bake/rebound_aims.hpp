#pragma once

#include "nav/graph/surface_map.hpp"

// What the legs of a chain of rebounds steer for.
namespace ledgehound {

/// Steering for a place this far off holds one direction all the way, as toward a wall.
inline constexpr double kFarOff = 1000;

/// The springs in `region` that stay put.
std::vector<int> springs_in(const Box& region, const Terrain& terrain);

/// An aim well on the spring, as near to `from_x` as that allows.
double on_spring(int id, double from_x, const SurfaceMap& map);

/// An aim that crosses the spring at speed, for a longer throw.
double past_spring(int id, int way, const SurfaceMap& map);

}  // namespace ledgehound
