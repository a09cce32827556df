#pragma once

#include "nav/traversal/travel_mode.hpp"

namespace ledgehound {

/// What ladders and crawling share: short links from each hold to the next, which a
/// `ClimbExecutor` takes. Only taking hold from the ground counts as a link of a route.
class ClimbMode : public TravelMode {
public:
    bool keeps_hold() const override { return true; }
    bool can_start(const Departure& departure) const override;
    std::vector<Traversal> traversals(const Link& link, double onward, bool retry,
                                      const SurfaceMap& map) const override;

protected:
    /// Climbs from rest at the manoeuvre's start, and from either side of it. If each ends at `to`,
    /// it is a link.
    static std::optional<Link> prove_climb(LinkKind kind, const Manoeuvre& manoeuvre, int from,
                                           int to, const SurfaceMap& map, Probe& probe);
};

}  // namespace ledgehound
