#pragma once

#include <functional>

#include "nav/graph.hpp"

namespace ledgehound {

/// The best route to one goal from everywhere: a breadth-first search backward from the goal for
/// the fewest links, then the quickest among those.
class RouteField {
public:
    RouteField(const Graph& graph, Spot goal, const std::function<bool(int link)>& usable);

    bool reaches(int surface) const { return hops_[surface] != kNever; }
    /// Links from `surface` to the goal.
    int hops(int surface) const { return hops_[surface]; }
    /// The link to take from `spot`; `kNoLink` on the goal's surface or with no route.
    int next_link(Spot spot) const;

private:
    void count_hops(const std::function<bool(int link)>& usable);
    void time_links(const std::function<bool(int link)>& usable);
    double walking_ticks(double from_x, double to_x) const;

    const Graph* graph_;
    Spot goal_;
    std::vector<int> hops_;
    /// From each link's start to the goal. Infinite for one on no shortest route.
    std::vector<float> ticks_;
};

}  // namespace ledgehound
