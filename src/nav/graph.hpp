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
    bool any_on_foot = false;
};

/// What a search backward reads of a link. A surface's lie side by side, as whole links cannot.
struct Entrance {
    int link = kNoLink;
    int from = kNoSurface;
    double start = 0;
    double landing_x = 0;
    float runway = 0;  ///< Its length.
    float ticks = 0;   ///< From take-off to landing, with the mean wait for what moves.
    bool on_foot = false;
    bool last_resort = false;
    bool always_open = false;
};

/// One archetype's terrain graph. Immutable: what is switched off is the router's business.
class Graph {
public:
    Graph(SurfaceMap surfaces, std::vector<Link> links, std::vector<BakeCache> cache);

    const SurfaceMap& surfaces() const { return surfaces_; }
    const std::vector<Link>& links() const { return links_; }
    const std::vector<Bundle>& leaving(int surface) const { return leaving_[surface]; }
    std::span<const Entrance> entering(int surface) const {
        return {entrances_.data() + first_entrance_[surface],
                entrances_.data() + first_entrance_[surface + 1]};
    }

    /// For baking again after an edit.
    const BakeCache& cache(int surface) const { return cache_[surface]; }

    /// The link from `spot`'s surface to `to` that starts nearest, the shorter jump of two as near.
    int nearest_link(Spot spot, int to) const;

    using WalkHints = PrefetchHints<7>;
    /// What is read to walk along `surface` to `link`, or with `kNoLink`, to choose a link there.
    WalkHints prefetch_hints(int surface, int link) const {
        const auto ground = surfaces_.prefetch_hints(surface);
        if (link == kNoLink) return extended(ground, &leaving_[surface], &leaving_[surface]);
        return extended(ground, &links_[link].kind, &links_[link].manoeuvre.takeoff);
    }

private:
    SurfaceMap surfaces_;
    std::vector<Link> links_;
    std::vector<std::vector<Bundle>> leaving_;
    std::vector<Entrance> entrances_;  ///< Surface after surface.
    std::vector<int> first_entrance_;  ///< Of each surface, and then the end of the last.
    std::vector<BakeCache> cache_;
};

}  // namespace ledgehound
