#pragma once

#include "nav/graph/bake_cache.hpp"
#include "nav/graph/surface_map.hpp"

namespace ledgehound {

/// Two surfaces, and what has been tried between them.
struct Pair {
    int from = kNoSurface;
    LinkCandidate to;
    std::vector<BakeCache::Search> searches;
    std::vector<Link> links;  ///< From the last search: there is another only if it found none.
};

/// Those of `pairs` that are among the nearest to leave their one surface, or to enter the other.
/// Each surface has the same allowance of flying time, so a bake grows with the surfaces and not
/// with the pairs, even among crowded lifts or for a body that can jump across the level. `share`
/// scales it.
std::vector<Pair*> shortlist(const std::vector<Pair*>& pairs, const SurfaceMap& map,
                             double share = 1);

}  // namespace ledgehound
