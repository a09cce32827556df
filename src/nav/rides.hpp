#pragma once

#include "nav/graph.hpp"
#include "nav/repertoire.hpp"
#include "physics/probe.hpp"

namespace ledgehound {

/// The links from `from` to surfaces that move, and to any surface if `from` itself moves. Each is
/// proven at one moment of the platforms' cycles; whoever takes it waits for such a moment.
std::vector<Link> find_rides(int from, const SurfaceMap& map, const Repertoire& repertoire,
                             Probe& probe);

}  // namespace ledgehound
