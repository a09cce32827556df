#pragma once

#include "nav/bake/jump_table.hpp"
#include "nav/graph.hpp"
#include "physics/probe.hpp"

namespace ledgehound {

/// Where the other end of a ride from this surface may be.
Box ride_range(int from, const SurfaceMap& map, const JumpTable& jump_table);

/// The links between two surfaces of which one or both move. Each is proven at one moment of the
/// platforms' cycles; whoever takes it waits for such a moment.
std::vector<Link> find_rides(int from, int to, const SurfaceMap& map, const JumpTable& jump_table,
                             Probe& probe);

}  // namespace ledgehound
