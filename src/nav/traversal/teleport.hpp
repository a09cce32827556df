#pragma once

#include "nav/traversal/travel_mode.hpp"

namespace ledgehound {

/// Teleports to surfaces in range that other links do not surely lead to and back from. Each starts
/// at a place of its own, so that where a body stands is all that the button needs to know.
class TeleportMode : public TravelMode {
public:
    std::vector<Link> final_links(const SurfaceMap& map, const std::vector<Link>& others,
                                  const Teleport& teleport) const override;
    bool can_start(const Departure& departure) const override;
    std::vector<Traversal> traversals(const Link& link, double onward, bool retry,
                                      const SurfaceMap& map) const override;
};

/// The teleport that a press at `spot` takes, or `kNoLink`.
int teleport_at(const Graph& graph, Spot spot);

}  // namespace ledgehound
