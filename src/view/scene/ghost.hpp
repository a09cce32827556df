#pragma once

#include "replay/trace.hpp"
#include "view/scene/moment.hpp"

namespace ledgehound {

/// The player's likeness, where `track` was at this time on the clock. It fades after its end.
void paint_ghost(const Moment& moment, const RunPath& track);

}  // namespace ledgehound
