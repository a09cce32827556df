#pragma once

#include <string>

#include "nav/route/router.hpp"

namespace ledgehound {

/// An attempt that did not become a link.
struct Rejection {
    std::vector<Vec2> arc;  ///< Empty where there was nothing to try.
    Vec2 spot;              ///< What stopped it.
    std::string reason;     ///< "0.4 too high", "head hits here".
    /// For a jump that is too high or too far: how near to `spot` the best one gets.
    std::optional<Vec2> limit;
};

struct Explanation {
    Route route;
    Spot goal;            ///< None if the body cannot stand at or below the point.
    std::string summary;  ///< One line.
    /// For a route that is not complete: the nearest misses, from surfaces that can be reached to
    /// ones that lead to the goal.
    std::vector<Rejection> rejections;
};

/// Where this gait would stand at `point`, or on the first ground below it.
Spot ground_at(const SurfaceMap& map, Vec2 point, Tick tick);

/// The route from `from` to the ground at or below `point`, or why there is none. It flies
/// jumps afresh, so ask when the question changes and not every frame.
Explanation explain(Router& router, Spot from, Vec2 point, Tick tick);

}  // namespace ledgehound
