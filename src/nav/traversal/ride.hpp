#pragma once

#include "nav/traversal/jump.hpp"

namespace ledgehound {

/// Jumps on to, off and between pieces that move. Each link is proven at one moment of their
/// cycles, and the timed planner finds a moment for whoever takes it.
class RideMode : public JumpMode {
public:
    FoundCandidates candidates(int from, const SurfaceMap& map, Probe& probe) const override;
    FoundLinks links(int from, const LinkCandidate& to, Effort effort, const SurfaceMap& map,
                     Probe& probe) const override;
    /// It is tried at several moments.
    int search_cost() const override { return 6; }
    /// Where a ride begins and ends depends on the moment, so all of both surfaces counts.
    std::optional<Box> surroundings(int /*from*/, const LinkCandidate& /*to*/,
                                    const SurfaceMap& /*map*/) const override {
        return std::nullopt;
    }
    Effort greatest_effort() const override { return Effort::Obvious; }
    bool can_start(const Departure& departure) const override;
};

}  // namespace ledgehound
