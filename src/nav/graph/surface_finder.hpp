#pragma once

#include "movement/gait.hpp"
#include "nav/graph/surface.hpp"

namespace ledgehound {

/// Every surface of the terrain for this gait, ordered by their left ends.
std::vector<Surface> find_surfaces(const Terrain& terrain, const Gait& gait);

}  // namespace ledgehound
