#pragma once

#include <functional>

#include "nav/graph.hpp"

namespace ledgehound {

/// Labels surfaces alike when each leads to the other by links that are `usable`. The label is one
/// of those surfaces.
std::vector<int> find_regions(int surfaces, const std::vector<Link>& links,
                              const std::function<bool(const Link&)>& usable);
/// The same by `joins`, each from one surface to another.
std::vector<int> find_regions(int surfaces, const std::vector<std::pair<int, int>>& joins);

}  // namespace ledgehound
