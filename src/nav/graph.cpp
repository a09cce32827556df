#include "nav/graph.hpp"

namespace ledgehound {
namespace {

/// Starts within this of each other count as equally near.
constexpr double kAsNear = 0.25;

}  // namespace

Graph::Graph(SurfaceMap surfaces, std::vector<Link> links, std::vector<BakeCache> cache)
    : surfaces_(std::move(surfaces)),
      links_(std::move(links)),
      leaving_(surfaces_.size()),
      entering_(surfaces_.size()),
      cache_(std::move(cache)) {
    for (int id = 0; id < std::ssize(links_); ++id) {
        const Link& link = links_[id];
        std::vector<Bundle>& bundles = leaving_[link.from];
        auto bundle = std::ranges::lower_bound(bundles, link.to, {}, &Bundle::to);
        if (bundle == bundles.end() || bundle->to != link.to)
            bundle = bundles.insert(bundle, {link.to, {}});
        bundle->links.insert(link.manoeuvre.start, id);
        entering_[link.to].push_back(id);
    }
}

int Graph::nearest_link(Spot spot, int to) const {
    const std::vector<Bundle>& bundles = leaving_[spot.surface];
    const auto bundle = std::ranges::find(bundles, to, &Bundle::to);
    if (bundle == bundles.end()) return kNoLink;
    const auto shorter = [&](int a, int b) { return links_[a].ticks < links_[b].ticks; };
    return *bundle->links.nearest(spot.x, shorter, kAsNear);
}

}  // namespace ledgehound
