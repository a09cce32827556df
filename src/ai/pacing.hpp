#pragma once

#include "ai/agent.hpp"

// Walking to and fro with no route, on patrol or in a search.
namespace ledgehound {

/// Where it would stop after walking that way for a little longer.
double next_stop(const Agent& agent, int direction);

/// Whether one more step that way leaves it able to stop in the same shelter, well on its ground.
bool stays_sheltered(const Agent& agent, int direction);

/// What a walker that way should stop for, if anything.
const char* obstacle(const Agent& agent, int direction);

}  // namespace ledgehound
