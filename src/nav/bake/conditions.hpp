#pragma once

#include "movement/predictor.hpp"
#include "nav/graph/link.hpp"
#include "nav/graph/surface_map.hpp"

namespace ledgehound {

/// Sets the link's `needs_present` and `needs_absent` from the `track` that proved it, among the
/// mechanisms that `probe` supposes.
void note_conditions(Link& link, const Track& track, const SurfaceMap& map, Probe& probe);

}  // namespace ledgehound
