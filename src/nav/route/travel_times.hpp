#pragma once

#include <map>

#include "nav/graph.hpp"

namespace ledgehound {

/// How soon a body could be at the places around it, by any links, open or not. No route is
/// quicker, so one short search forward rules out goals that would each take a search backward.
class TravelTimes {
public:
    /// It looks `horizon` ticks ahead.
    TravelTimes(const Graph& graph, Spot from, double horizon);

    /// In ticks. Beyond the horizon it is some time that is beyond it too.
    double least(Spot spot) const;

private:
    struct Arrival {
        double x = 0;
        double ticks = 0;
    };

    double ticks_per_tile_;
    std::multimap<int, Arrival> arrivals_;  ///< By surface.
};

}  // namespace ledgehound
