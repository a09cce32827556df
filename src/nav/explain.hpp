#pragma once

#include <string>

#include "nav/router.hpp"

namespace ledgehound {

/// An attempt that did not become a link.
struct Rejection {
    std::vector<Vec2> arc;
    Vec2 spot;           ///< What stopped it.
    std::string reason;  ///< "0.4 too high", "head hits here".
};

struct Explanation {
    Route route;
    std::string summary;  ///< One line.
    /// For a route that is not complete: the nearest misses, from surfaces that can be reached to
    /// ones that lead to the goal.
    std::vector<Rejection> rejections;
};

/// The route from `from` to the ground at or below `point`, or why there is none. It flies
/// jumps afresh, so ask when the question changes and not every frame.
Explanation explain(Router& router, Spot from, Vec2 point, Tick tick);

}  // namespace ledgehound
