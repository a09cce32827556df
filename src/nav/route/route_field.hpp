#pragma once

#include <deque>
#include <functional>
#include <queue>

#include "nav/graph.hpp"
#include "nav/route/closures.hpp"
#include "nav/route/paged_array.hpp"

namespace ledgehound {

/// A body that cannot run is timed as if it could at this, in tiles a second.
inline constexpr double kSlowestRun = 0.01;

/// The best route to one goal from anywhere: a breadth-first search backward from the goal for the
/// fewest links, then the quickest among those. It searches only as far out as it is asked about.
class RouteField {
public:
    /// `usable` is kept, and must give the same answers whenever this field is asked anything.
    RouteField(const Graph& graph, Spot goal, Closures closures,
               std::function<bool(const Entrance&)> usable);

    bool reaches(Spot spot) { return hops(spot) != kNever; }
    /// Links from `spot` to the goal; `kNever` if there is no route. One of last resort counts as
    /// many.
    int hops(Spot spot);
    /// The link to take from `spot`; `kNoLink` on the goal's section or with no route.
    int next_link(Spot spot);
    /// How long it takes from `spot`, which must reach the goal.
    double ticks(Spot spot);

private:
    struct Timing {
        int hops = 0;
        float ticks = 0;
        const Entrance* entrance = nullptr;

        bool operator>(const Timing& other) const {
            if (hops != other.hops) return hops > other.hops;
            return ticks != other.ticks ? ticks > other.ticks
                                        : entrance->link > other.entrance->link;
        }
    };

    int section(Spot spot) const { return closures_.section_at(spot, graph_->surfaces().size()); }
    int section_left(const Link& link) const { return section({link.from, link.manoeuvre.start}); }
    bool usable(const Entrance& entrance) const;
    /// The next section to search from, unless it is more than `most_hops` away.
    std::optional<int> take_nearest(int most_hops);
    void lead_to(Spot spot, double remaining);
    double walking_ticks(double from_x, double to_x) const;

    const Graph* graph_;
    Spot goal_;
    Closures closures_;
    std::function<bool(const Entrance&)> usable_;

    PagedArray<int> hops_;  ///< By section.
    std::deque<int> uncounted_;
    /// The same for sections that a link of last resort leaves, which lie many layers on.
    std::deque<int> deferred_;

    /// From each link's start to the goal. Infinite for one on no shortest route.
    PagedArray<float> ticks_;
    bool timing_begun_ = false;
    std::priority_queue<Timing, std::vector<Timing>, std::greater<>> untimed_;
};

}  // namespace ledgehound
