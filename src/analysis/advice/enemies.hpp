#pragma once

#include "analysis/advice/estimate.hpp"
#include "analysis/advice/findings.hpp"

namespace ledgehound {

/// Names enemies that can never get at the player, and bosses that cannot be killed. `posts` are
/// where each comes to rest. `bake` is called on a role before its graph is read.
void check_enemies(const Stage& stage, const std::vector<std::optional<Vec2>>& posts,
                   ReachEstimate& player, const std::function<void(const Role&)>& bake,
                   Findings& findings);

}  // namespace ledgehound
