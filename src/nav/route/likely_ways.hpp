#pragma once

#include "nav/route/router.hpp"

namespace ledgehound {

/// A place that a runner passes, and how many ticks from now.
struct Waypoint {
    Spot spot;
    double ticks = 0;
    int heading = 1;
};

/// Waypoints a stride or a link apart.
using Way = std::vector<Waypoint>;

/// Where someone who is running along the graph, from `from` toward `heading`, may go in the next
/// `ticks` at `speed`. The likeliest way is first: the one that keeps going and does least. No two
/// end at one place, and a way that comes to a dead end stops there.
std::vector<Way> likely_ways(const Router& router, Spot from, int heading, double speed,
                             double ticks);

}  // namespace ledgehound
