#pragma once

#include "nav/graph.hpp"
#include "nav/route/paged_array.hpp"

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
        int earlier = -1;  ///< The arrival before it on the same surface.
    };

    double ticks_per_tile_;
    std::vector<Arrival> arrivals_;
    PagedArray<int> latest_{-1};  ///< By surface.
};

}  // namespace ledgehound
