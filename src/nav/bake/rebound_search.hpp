#pragma once

#include "nav/graph.hpp"
#include "physics/probe.hpp"

namespace ledgehound {

/// Where the first wall or spring of a link from this surface may be.
Box rebound_range(int from, const SurfaceMap& map);

/// Proven links from `from` by way of walls and springs, to surfaces that no plain jump reaches.
///
/// It is a breadth-first search over *rebounds*: the body as it slides down a wall, or as a spring
/// throws it. From each it flies blindly for more of them, and aims at every surface in reach.
///
///      ====  o--.  |
///         |      o |      o: a rebound
///         |o--''   |
///      ---+----x---+
std::vector<Link> search_rebounds(int from, const SurfaceMap& map, Probe& probe);

}  // namespace ledgehound
