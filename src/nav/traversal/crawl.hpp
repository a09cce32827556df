#pragma once

#include "nav/traversal/climb.hpp"

namespace ledgehound {

/// Both ways round the outline: from the ends of the ground, and from each hold to the next.
class CrawlMode : public ClimbMode {
public:
    FoundCandidates candidates(int from, const SurfaceMap& map, Probe& probe) const override;
    FoundLinks links(int from, const LinkCandidate& to, Effort effort, const SurfaceMap& map,
                     Probe& probe) const override;
};

}  // namespace ledgehound
