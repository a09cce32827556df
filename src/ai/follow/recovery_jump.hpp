#pragma once

#include "ai/agent.hpp"
#include "nav/traversal/traversal.hpp"

namespace ledgehound {

/// For a body that is on no surface: a fall to salvage, or a crack to climb out of. Of the free
/// jumps that land safely, the best for `goal`. `last` is where it last stood.
std::optional<Traversal> recovery_jump(const Agent& agent, Spot last, const Goal& goal);

}  // namespace ledgehound
