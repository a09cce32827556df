#pragma once

#include "nav/graph/link.hpp"
#include "nav/traversal/flight.hpp"

namespace ledgehound {

/// Which kind of jump the `flight` that proved a link was. Those between fixed surfaces with no
/// rebound differ in name and colour only.
LinkKind classify(const Link& link, const Flight& flight, const SurfaceMap& map);

}  // namespace ledgehound
