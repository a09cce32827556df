#pragma once

#include "nav/crossing.hpp"
#include "nav/graph.hpp"

namespace ledgehound {

/// How hard to look for a way across. Each is tried only where the one before found nothing.
enum class Effort {
    Obvious,  ///< Natural jumps from the key sites. Keeps a link for each that is far enough apart.
    Scan,     ///< The same jumps from all along the surface, then some experiments.
    Exhaustive  ///< A thousand more experiments.
};

/// Proven links for a crossing, at the probe's tick and among the mechanisms that it supposes.
std::vector<Link> search_links(const Crossing& crossing, Effort effort, Probe& probe);

}  // namespace ledgehound
