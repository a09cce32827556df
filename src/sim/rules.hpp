#pragma once

#include "sim/world_state.hpp"

namespace ledgehound {

/// What ends each tick: news of mechanisms, and then each kind of thing in sim/things has its turn.
void apply_rules(WorldState& world, Probe& probe);

}  // namespace ledgehound
