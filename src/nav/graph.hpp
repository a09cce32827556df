#pragma once

#include "core/nearest_map.hpp"
#include "nav/graph/bake_cache.hpp"
#include "nav/graph/link.hpp"
#include "nav/graph/surface_map.hpp"

namespace ledgehound {

/// The links from one surface to another, by where they start.
struct Bundle {
    int to = kNoSurface;
    NearestMap<int> links;
};

/// One archetype's terrain graph. Immutable: what is switched off is the router's business.
class Graph {
public:
    Graph(SurfaceMap surfaces, std::vector<Link> links, std::vector<BakeCache> cache);

    const SurfaceMap& surfaces() const { return surfaces_; }
    const std::vector<Link>& links() const { return links_; }
    const std::vector<Bundle>& leaving(int surface) const { return leaving_[surface]; }
    const std::vector<int>& entering(int surface) const { return entering_[surface]; }

    /// For baking again after an edit.
    const BakeCache& cache(int surface) const { return cache_[surface]; }

    /// The link from `spot`'s surface to `to` that starts nearest, the shorter jump of two as near.
    int nearest_link(Spot spot, int to) const;

private:
    SurfaceMap surfaces_;
    std::vector<Link> links_;
    std::vector<std::vector<Bundle>> leaving_;
    std::vector<std::vector<int>> entering_;
    std::vector<BakeCache> cache_;
};

}  // namespace ledgehound
