#pragma once

#include "movement/predictor.hpp"
#include "sim/world.hpp"

namespace ledgehound {

struct ChaseCase {
    std::string archetype;
    Vec2 from;
    Vec2 to;
    Tick max_ticks = 0;
};

struct ChaseResult {
    bool arrived = false;
    Track track;
    Follower::Tally tally;
};

/// One relentless enemy, alone in a fresh world, runs the game's own CHASE toward a still target
/// until it stands within 0.5 across and 0.25 up or down of it. At a target with no ground under
/// it, hanging there counts too.
ChaseResult run_chase(const std::shared_ptr<const Stage>& stage, const ChaseCase& chase);

}  // namespace ledgehound
