#pragma once

#include "nav/graph/surface_map.hpp"
#include "physics/probe.hpp"

namespace ledgehound {

/// The jumps that may begin a chain of rebounds: from a surface, toward each wall and spring in
/// `range`.
std::vector<Manoeuvre> first_legs(int from, const Box& range, const SurfaceMap& map, Probe& probe);

}  // namespace ledgehound
