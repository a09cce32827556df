#pragma once

#include "analysis/advice/estimate.hpp"
#include "analysis/advice/findings.hpp"

namespace ledgehound {

/// Whether a body can go from this surface onto spikes, into a pit or under a crusher.
bool is_deadly(const Surface& surface, const Gait& gait, Obstacles& obstacles);

/// Names ground that the player can get to, and that leads neither to `home` nor to a death.
void check_traps(ReachEstimate& player, std::vector<int> home, bool winnable, Findings& findings);

}  // namespace ledgehound
