#pragma once

#include "nav/traversal/jump.hpp"

namespace ledgehound {

/// Jumps that go on from walls and springs, any number of them, with no landing between. They are
/// found by a search forward from each surface: see nav/bake/rebound_search.hpp.
class ReboundMode : public JumpMode {
public:
    FoundCandidates candidates(int from, const SurfaceMap& map, Probe& probe) const override;
    FoundLinks links(int from, const LinkCandidate& to, Effort effort, const SurfaceMap& map,
                     Probe& probe) const override;
    int search_cost() const override { return 0; }
    /// A chain may go anywhere in range.
    std::optional<Box> surroundings(int /*from*/, const LinkCandidate& /*to*/,
                                    const SurfaceMap& /*map*/) const override {
        return std::nullopt;
    }
    Effort greatest_effort() const override { return Effort::Obvious; }
};

}  // namespace ledgehound
