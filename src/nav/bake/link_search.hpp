#pragma once

#include "nav/bake/crossing.hpp"
#include "nav/graph.hpp"

namespace ledgehound {

/// Proven links for a crossing, at the probe's tick and among the mechanisms that it supposes.
std::vector<Link> search_links(const Crossing& crossing, Effort effort, Probe& probe);

}  // namespace ledgehound
