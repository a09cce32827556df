#pragma once

#include "nav/graph.hpp"

namespace ledgehound {

/// Finds every surface and proves every link. The graph refers to `terrain`, which must outlive it.
Graph bake(const Terrain& terrain, const Movement& movement, const Teleport& teleport = {});

}  // namespace ledgehound
