#pragma once

#include <vector>

#include "nav/graph/link.hpp"

namespace ledgehound {

/// What one traveller has found that it cannot get past, and so leaves out of its routes.
///
/// A cut divides a surface into sections, which routes treat as separate nodes. A surface's first
/// section has the surface's own id, and the one to the right of cut i has `surfaces` + i.
struct Closures {
    static constexpr double kUncut = 1e9;

    std::vector<int> links;
    std::vector<Spot> cuts;

    bool empty() const { return links.empty() && cuts.empty(); }
    int section_at(Spot spot, int surfaces) const {
        int section = spot.surface;
        double left = -kUncut;
        for (int i = 0; i < std::ssize(cuts); ++i) {
            if (cuts[i].surface != spot.surface || cuts[i].x >= spot.x || cuts[i].x <= left)
                continue;
            left = cuts[i].x;
            section = surfaces + i;
        }
        return section;
    }
    int surface_of(int section, int surfaces) const {
        return section < surfaces ? section : cuts[section - surfaces].surface;
    }
    /// The x between the cuts on either side. With no cut on a side, there is no limit.
    Span span_of(int section, int surfaces) const;

    /// In no meaningful order, for use as a key.
    bool operator<(const Closures& other) const;
};

}  // namespace ledgehound
