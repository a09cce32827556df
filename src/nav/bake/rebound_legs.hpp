#pragma once

#include "nav/graph/surface_map.hpp"
#include "physics/probe.hpp"

// The legs that the search for rebounds tries after the first, for a body that `can_rebound`.
namespace ledgehound {

/// Toward other springs, and both ways in the hope of a wall.
std::vector<Manoeuvre> blind_legs(const Body& body, const SurfaceMap& map, Probe& probe);

/// The box around all that it could land on, down to `depth` below.
Box reach_from(const Body& body, double depth, const SurfaceMap& map);

/// The natural ways on to a surface. None if it is out of reach.
std::vector<Manoeuvre> aimed_legs(const Body& body, int to, const SurfaceMap& map);

}  // namespace ledgehound
