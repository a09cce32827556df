#include "nav/graph.hpp"

#include <numeric>

namespace ledgehound {
namespace {

/// Starts within this of each other count as equally near.
constexpr double kAsNear = 0.25;

Entrance entrance_of(const Link& link, int id) {
    return {.link = id,
            .from = link.from,
            .start = link.manoeuvre.start,
            .landing_x = link.landing_x,
            .runway = static_cast<float>(link.runway().size()),
            .ticks = static_cast<float>(link.ticks + link.period / 2.0),
            .on_foot = link.on_foot,
            .last_resort = link.last_resort,
            .always_open = link.always_open()};
}

}  // namespace

Graph::Graph(SurfaceMap surfaces, std::vector<Link> links, std::vector<BakeCache> cache)
    : surfaces_(std::move(surfaces)),
      links_(std::move(links)),
      leaving_(surfaces_.size()),
      entrances_(links_.size()),
      first_entrance_(surfaces_.size() + 1),
      cache_(std::move(cache)) {
    for (const Link& link : links_) ++first_entrance_[link.to + 1];
    std::partial_sum(first_entrance_.begin(), first_entrance_.end(), first_entrance_.begin());
    std::vector<int> next_entrance = first_entrance_;
    for (int id = 0; id < std::ssize(links_); ++id) {
        const Link& link = links_[id];
        std::vector<Bundle>& bundles = leaving_[link.from];
        auto bundle = std::ranges::lower_bound(bundles, link.to, {}, &Bundle::to);
        if (bundle == bundles.end() || bundle->to != link.to)
            bundle = bundles.insert(bundle, {link.to, {}});
        bundle->links.insert(link.manoeuvre.start, id);
        bundle->any_on_foot = bundle->any_on_foot || link.on_foot;
        entrances_[next_entrance[link.to]++] = entrance_of(link, id);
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
