#pragma once

#include "nav/graph/surface_map.hpp"

namespace ledgehound {

// Jumps that no link provides, from exactly where a body is: to salvage a fall, to leave ground
// that is about to go, or to clear something that slides along the floor.

/// The presses that are open to the body now, the plainest first.
std::vector<Technique> free_techniques(const Body& body, const Gait& gait);

/// A place on each of the surfaces that are nearest to `feet` and not out of all reach.
std::vector<Spot> landings_near(Vec2 feet, Tick now, const SurfaceMap& map);

/// Such a jump looks this far down for a landing, in tiles.
inline constexpr double kDeepestLanding = 30;
/// And aims this far inside it.
inline constexpr double kLandingInset = 0.5;

}  // namespace ledgehound
