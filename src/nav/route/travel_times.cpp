#include "nav/route/travel_times.hpp"

#include <queue>

#include "nav/route/route_field.hpp"

namespace ledgehound {

// Dijkstra's search. A landing is dropped if walking from an earlier one gets there as soon.
TravelTimes::TravelTimes(const Graph& graph, Spot from, double horizon)
    : ticks_per_tile_(kTicksPerSecond / std::max(graph.surfaces().gait().run_speed, kSlowestRun)) {
    using Landing = std::tuple<double, int, double>;  // Ticks, surface and x.
    std::priority_queue<Landing, std::vector<Landing>, std::greater<>> open;
    open.emplace(0, from.surface, from.x);
    while (!open.empty()) {
        const auto [ticks, surface, x] = open.top();
        open.pop();
        if (least({surface, x}) <= ticks) continue;
        arrivals_.push_back({x, ticks, latest_[surface]});
        latest_.set(surface, static_cast<int>(arrivals_.size()) - 1);
        for (const Bundle& bundle : graph.leaving(surface)) {
            for (const auto& [start, id] : bundle.links) {
                const Link& link = graph.links()[id];
                const double walk = std::abs(start - x) + link.runway().size();
                const double landed = ticks + walk * ticks_per_tile_ + link.ticks;
                if (landed <= horizon && landed < least({link.to, link.landing_x}))
                    open.emplace(landed, link.to, link.landing_x);
            }
        }
    }
}

double TravelTimes::least(Spot spot) const {
    double ticks = HUGE_VAL;
    for (int id = latest_[spot.surface]; id >= 0; id = arrivals_[id].earlier) {
        const Arrival& arrival = arrivals_[id];
        ticks = std::min(ticks, arrival.ticks + std::abs(spot.x - arrival.x) * ticks_per_tile_);
    }
    return ticks;
}

}  // namespace ledgehound
