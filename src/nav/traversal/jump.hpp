#pragma once

#include "nav/traversal/travel_mode.hpp"

namespace ledgehound {

/// Jumps, drops and falls between surfaces that stay put, holds among them.
class JumpMode : public TravelMode {
public:
    FoundCandidates candidates(int from, const SurfaceMap& map, Probe& probe) const override;
    FoundLinks links(int from, const LinkCandidate& to, Effort effort, const SurfaceMap& map,
                     Probe& probe) const override;
    int search_cost() const override { return 1; }
    std::optional<Box> surroundings(int from, const LinkCandidate& to,
                                    const SurfaceMap& map) const override;
    Effort greatest_effort() const override { return Effort::Exhaustive; }
    bool can_start(const Departure& departure) const override;
    std::vector<Traversal> traversals(const Link& link, double onward, bool retry,
                                      const SurfaceMap& map) const override;
};

}  // namespace ledgehound
