#pragma once

#include "nav/graph.hpp"

namespace ledgehound {

/// Teleports to surfaces in range that `links` do not surely lead to and back from. Each starts
/// at a place of its own, so that where a body stands is all that the button needs to know.
std::vector<Link> find_teleports(const SurfaceMap& map, const std::vector<Link>& links,
                                 const Teleport& teleport);

}  // namespace ledgehound
