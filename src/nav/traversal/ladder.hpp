#pragma once

#include "nav/traversal/climb.hpp"

namespace ledgehound {

/// On to a ladder, from rung to rung, across to one beside it, and off on to the ground.
class LadderMode : public ClimbMode {
public:
    FoundCandidates candidates(int from, const SurfaceMap& map, Probe& probe) const override;
    FoundLinks links(int from, const LinkCandidate& to, Effort effort, const SurfaceMap& map,
                     Probe& probe) const override;
};

}  // namespace ledgehound
