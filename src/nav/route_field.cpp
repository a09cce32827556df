#include "nav/route_field.hpp"

#include <deque>
#include <queue>

namespace ledgehound {
namespace {

constexpr float kNoRoute = std::numeric_limits<float>::infinity();

int hops_of(const Link& link) {
    return link.on_foot ? 0 : 1;
}

}  // namespace

RouteField::RouteField(const Graph& graph, Spot goal, const std::function<bool(int link)>& usable)
    : graph_(&graph),
      goal_(goal),
      hops_(graph.surfaces().size(), kNever),
      ticks_(graph.links().size(), kNoRoute) {
    count_hops(usable);
    time_links(usable);
}

void RouteField::count_hops(const std::function<bool(int link)>& usable) {
    hops_[goal_.surface] = 0;
    std::deque<int> queue{goal_.surface};
    while (!queue.empty()) {
        const int surface = queue.front();
        queue.pop_front();
        for (const int id : graph_->entering(surface)) {
            const Link& link = graph_->links()[id];
            const int hops = hops_[surface] + hops_of(link);
            if (hops >= hops_[link.from] || !usable(id)) continue;
            hops_[link.from] = hops;
            // A step through a doorway is free, so it stays in the present layer.
            queue.insert(link.on_foot ? queue.begin() : queue.end(), link.from);
        }
    }
}

/// Dijkstra over the links that lie on a shortest route. It is over links, not surfaces, because
/// the time to cross a surface depends on where one lands and where one leaves.
void RouteField::time_links(const std::function<bool(int link)>& usable) {
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const auto lead_to = [&](Spot spot, double remaining) {
        for (const int id : graph_->entering(spot.surface)) {
            const Link& link = graph_->links()[id];
            if (link.from == goal_.surface || hops_[link.from] != hops_[link.to] + hops_of(link))
                continue;
            const double crossing = walking_ticks(link.manoeuvre.start, link.manoeuvre.takeoff) +
                                    link.ticks + link.period / 2.0;
            const auto ticks =
                static_cast<float>(crossing + walking_ticks(link.landing_x, spot.x) + remaining);
            if (ticks >= ticks_[id] || !usable(id)) continue;
            ticks_[id] = ticks;
            queue.emplace(ticks, id);
        }
    };
    lead_to(goal_, 0);
    while (!queue.empty()) {
        const auto [ticks, id] = queue.top();
        queue.pop();
        const Link& link = graph_->links()[id];
        if (ticks == ticks_[id]) lead_to({link.from, link.manoeuvre.start}, ticks);
    }
}

double RouteField::walking_ticks(double from_x, double to_x) const {
    const double speed = std::max(graph_->surfaces().gait().run_speed, 0.01);
    return std::abs(to_x - from_x) / speed * kTicksPerSecond;
}

int RouteField::next_link(Spot spot) const {
    int best = kNoLink;
    double least = kNoRoute;
    for (const Bundle& bundle : graph_->leaving(spot.surface)) {
        if (hops_[bundle.to] > hops_[spot.surface]) continue;
        // From the nearest take-off outward, until the walk alone takes longer than the best route.
        bundle.links.visit_outward(spot.x, [&](int id, double away) {
            const double walk = walking_ticks(0, away);
            if (walk + ticks_[id] < least) {
                least = walk + ticks_[id];
                best = id;
            }
            return walk < least;
        });
    }
    return best;
}

}  // namespace ledgehound
