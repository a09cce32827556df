#pragma once

#include "nav/repertoire.hpp"
#include "nav/workings.hpp"
#include "physics/probe.hpp"

namespace ledgehound {

/// The surfaces worth aiming at from `from`, none of which move, among the mechanisms that `probe`
/// supposes. It floods the air around the surface, upward and then downward, so what lies behind
/// walls and under floors costs no flights.
std::vector<Prospect> find_prospects(int from, const SurfaceMap& map, const Repertoire& repertoire,
                                     Probe& probe);

}  // namespace ledgehound
