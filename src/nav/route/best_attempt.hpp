#pragma once

#include "nav/route/explain.hpp"

namespace ledgehound {

/// The closest points of a surface that can be reached and one that cannot.
struct Gap {
    Spot from;
    Spot to;
    double width = 0;
};

/// Flies the best jump across the gap, and says what went wrong.
Rejection best_attempt(const Gap& gap, const SurfaceMap& map, const JumpTable& jump_table);

}  // namespace ledgehound
