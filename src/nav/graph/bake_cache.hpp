#pragma once

#include <vector>

#include "nav/graph/surface.hpp"

namespace ledgehound {

/// A surface that a jump might reach, and the part of it that might be landed on.
struct LinkCandidate {
    int surface = kNoSurface;
    Span landing;

    bool operator==(const LinkCandidate&) const = default;
};

/// How hard to look for a way across. Each is tried only where the one before found nothing.
enum class Effort {
    Obvious,  ///< Natural jumps from the key sites. Keeps a link for each that is far enough apart.
    Scan,     ///< The same jumps from all along the surface, then some experiments.
    Exhaustive  ///< A thousand more experiments.
};

/// What the baker did for one surface, and what ground each step looked at. A step comes out the
/// same again unless something in its `footprint` has changed, so the next bake can skip it.
struct BakeCache {
    struct Search {
        LinkCandidate to;
        Effort effort = Effort::Obvious;
        Box footprint;
        int first_link = 0;  ///< In the graph.
        int links = 0;
    };

    Box footprint;                 ///< Of finding the candidates.
    std::vector<Search> searches;  ///< By the surface aimed at, then by effort.
};

}  // namespace ledgehound
