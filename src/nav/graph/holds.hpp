#pragma once

#include "movement/gait.hpp"
#include "nav/graph/surface.hpp"

namespace ledgehound {

/// Every hold of the terrain for this gait: on ladders if it climbs, and on walls and ceilings if
/// it crawls.
std::vector<Surface> find_holds(const Terrain& terrain, const Gait& gait);

}  // namespace ledgehound
