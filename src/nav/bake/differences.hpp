#pragma once

#include "physics/edge.hpp"

namespace ledgehound {

/// Boxes around where two sets of edges differ. Of a level edge that has only been cut short or
/// lengthened, that is just the part gained or lost.
std::vector<Box> differences(std::vector<Edge> before, std::vector<Edge> now);

}  // namespace ledgehound
