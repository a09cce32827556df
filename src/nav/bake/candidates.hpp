#pragma once

#include "nav/graph/bake_cache.hpp"
#include "nav/graph/surface_map.hpp"
#include "physics/probe.hpp"

namespace ledgehound {

/// The surfaces worth aiming at from `from`, none of which move, among the mechanisms that `probe`
/// supposes. It floods the air around the surface, upward and then downward, so what lies behind
/// walls and under floors costs no flights.
std::vector<LinkCandidate> find_candidates(int from, const SurfaceMap& map, Probe& probe);

}  // namespace ledgehound
