#pragma once

#include "core/progress.hpp"
#include "nav/graph.hpp"

namespace ledgehound {

/// How to go about a bake. None of it changes the graph.
struct BakeOptions {
    OnProgress progress;
    /// The graph of the level before an edit. What the edit cannot have touched is taken from it.
    const Graph* earlier = nullptr;
    int threads = 0;  ///< Zero for every core.
};

/// Finds every surface and proves every link. The graph refers to `terrain`, which must outlive it.
Graph bake(const Terrain& terrain, const Movement& movement, const Teleport& teleport = {},
           const BakeOptions& options = {});

}  // namespace ledgehound
