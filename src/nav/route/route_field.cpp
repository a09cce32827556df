#include "nav/route/route_field.hpp"

#include <utility>

namespace ledgehound {
namespace {

constexpr float kNoRoute = std::numeric_limits<float>::infinity();
/// So a route has the fewest links of last resort, and is still the route once they are behind it.
constexpr int kLastResortHops = 1000;

int hops_of(const Entrance& link) {
    return link.last_resort ? kLastResortHops : link.on_foot ? 0 : 1;
}

}  // namespace

RouteField::RouteField(const Graph& graph, Spot goal, Closures closures,
                       std::function<bool(const Entrance&)> usable)
    : graph_(&graph),
      goal_(goal),
      closures_(std::move(closures)),
      usable_(std::move(usable)),
      hops_(kNever),
      uncounted_{section(goal)},
      ticks_(kNoRoute) {
    hops_.set(section(goal), 0);
}

bool RouteField::usable(const Entrance& entrance) const {
    return usable_(entrance) && std::ranges::count(closures_.links, entrance.link) == 0;
}

std::optional<int> RouteField::take_nearest(int most_hops) {
    const auto first = [&](const std::deque<int>& queue) {
        return queue.empty() ? kNever : hops_[queue.front()];
    };
    std::deque<int>& queue = first(uncounted_) <= first(deferred_) ? uncounted_ : deferred_;
    if (queue.empty() || first(queue) > most_hops) return std::nullopt;
    const int nearest = queue.front();
    queue.pop_front();
    return nearest;
}

int RouteField::hops(Spot spot) {
    const int asked = section(spot);
    // To the end of that section's layer, so the answer is final.
    while (const std::optional<int> next = take_nearest(hops_[asked])) {
        const int surface = closures_.surface_of(*next, graph_->surfaces().size());
        const int hops_after = hops_[*next];
        for (const Entrance& link : graph_->entering(surface)) {
            const int from = section({link.from, link.start});
            const int hops = hops_after + hops_of(link);
            if (hops >= hops_[from] || section({surface, link.landing_x}) != *next || !usable(link))
                continue;
            hops_.set(from, hops);
            if (link.last_resort) {
                deferred_.push_back(from);
            } else {
                // A step through a doorway is free, so it stays in the present layer.
                uncounted_.insert(link.on_foot ? uncounted_.begin() : uncounted_.end(), from);
            }
        }
    }
    return hops_[asked];
}

/// One step of Dijkstra's search over the links that lie on a shortest route. It is over links, not
/// surfaces, because the time to cross a surface depends on where one lands and where one leaves.
void RouteField::lead_to(Spot spot, double remaining) {
    const int to = section(spot);
    const int hops_after = hops_[to];
    const int last = section(goal_);
    for (const Entrance& entrance : graph_->entering(spot.surface)) {
        const Spot start{entrance.from, entrance.start};
        const int from = section(start);
        if (section({spot.surface, entrance.landing_x}) != to || from == last) continue;
        // The count is final only out to the next layer.
        const int fewest = entrance.last_resort ? hops(start) : hops_[from];
        if (fewest != hops_after + hops_of(entrance)) continue;
        const int id = entrance.link;
        const double crossing = walking_ticks(0, entrance.runway) + entrance.ticks;
        const auto ticks =
            static_cast<float>(crossing + walking_ticks(entrance.landing_x, spot.x) + remaining);
        if (ticks >= ticks_[id] || !usable(entrance)) continue;
        ticks_.set(id, ticks);
        untimed_.push({fewest, ticks, &entrance});
    }
}

double RouteField::walking_ticks(double from_x, double to_x) const {
    const double speed = std::max(graph_->surfaces().gait().run_speed, kSlowestRun);
    return std::abs(to_x - from_x) / speed * kTicksPerSecond;
}

double RouteField::ticks(Spot spot) {
    const int id = next_link(spot);
    return id == kNoLink ? walking_ticks(spot.x, goal_.x)
                         : walking_ticks(spot.x, graph_->links()[id].manoeuvre.start) + ticks_[id];
}

int RouteField::next_link(Spot spot) {
    if (!reaches(spot)) return kNoLink;
    const int here = section(spot);
    if (!std::exchange(timing_begun_, true)) lead_to(goal_, 0);
    while (!untimed_.empty() && untimed_.top().hops <= hops_[here]) {
        const Timing next = untimed_.top();
        untimed_.pop();
        const Entrance& link = *next.entrance;
        if (next.ticks == ticks_[link.link]) lead_to({link.from, link.start}, next.ticks);
    }

    int best = kNoLink;
    double least = kNoRoute;
    for (const Bundle& bundle : graph_->leaving(spot.surface)) {
        const int farthest = hops_[here] - (bundle.any_on_foot ? 0 : 1);
        if (closures_.cuts.empty() && hops_[bundle.to] > farthest) continue;
        // From the nearest take-off outward, until the walk alone takes longer than the best route.
        bundle.links.visit_outward(spot.x, [&](int id, double away) {
            const double walk = walking_ticks(0, away);
            if (walk + ticks_[id] < least &&
                (closures_.cuts.empty() || section_left(graph_->links()[id]) == here)) {
                least = walk + ticks_[id];
                best = id;
            }
            return walk < least;
        });
    }
    return best;
}

}  // namespace ledgehound
