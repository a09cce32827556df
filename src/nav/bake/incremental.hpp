#pragma once

#include "nav/graph.hpp"

namespace ledgehound {

/// What an earlier bake found that still holds after an edit, renumbered for the new level.
class IncrementalBake {
public:
    /// `earlier` may be null, or for another gait. Then nothing is reused.
    IncrementalBake(const Graph* earlier, const SurfaceMap& now);

    std::optional<FoundCandidates> candidates(int from) const;
    std::optional<FoundLinks> links(int from, const LinkCandidate& to, Effort effort) const;

private:
    void match_mechanisms(const Terrain& before, const Terrain& now);
    void match_ground(const Terrain& before, const Terrain& now);
    void match_surfaces(const SurfaceMap& before, const SurfaceMap& now);
    const BakeCache::Search* earlier_search(int from, const LinkCandidate& to, Effort effort) const;
    std::vector<int> renumbered(std::vector<int> mechanisms) const;

    const SurfaceMap& now_;
    const Graph* earlier_ = nullptr;
    std::vector<int> new_mechanism_;  ///< By old number.
    std::vector<int> new_surface_;    ///< Likewise.
    std::vector<int> old_surface_;    ///< By new number.
    std::vector<Box> changes_;
    BoxGrid change_index_;
    /// The whole of each surface that has changed in part, as a long floor does when it is cut.
    BoxGrid reshaped_index_;
};

}  // namespace ledgehound
