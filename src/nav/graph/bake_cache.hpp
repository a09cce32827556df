#pragma once

#include <vector>

#include "nav/graph/link.hpp"

namespace ledgehound {

/// A surface that a link might reach, and the part of it that might be landed on. A mode that finds
/// out where it leads by going there names the surface that it leaves.
struct LinkCandidate {
    int surface = kNoSurface;
    Span landing;
    int mode = 0;  ///< Which of `travel_modes` might get there.

    bool operator==(const LinkCandidate&) const = default;
};

/// How hard to look for a way across. Each is tried only where the one before found nothing.
enum class Effort {
    Obvious,  ///< Natural jumps from the key sites. Keeps a link for each that is far enough apart.
    Scan,     ///< The same jumps from all along the surface, then some experiments.
    Exhaustive  ///< A thousand more experiments.
};

// The results of the baker's two steps, each with the box around the ground that it depends on.
struct FoundCandidates {
    std::vector<LinkCandidate> targets;
    Box footprint = kNowhere;
};

struct FoundLinks {
    std::vector<Link> links;
    Box footprint = kNowhere;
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

    FoundCandidates candidates;
    std::vector<Search> searches;  ///< By the surface aimed at, then by mode and effort.
};

}  // namespace ledgehound
