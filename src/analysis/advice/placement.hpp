#pragma once

#include "analysis/advice/findings.hpp"

namespace ledgehound {

/// The things that are somewhere sensible, and so worth asking more about. Each list matches the
/// level's.
struct Placed {
    std::optional<Vec2> player;                ///< Where it comes to rest.
    std::vector<std::optional<Vec2>> enemies;  ///< Likewise.
    std::vector<bool> checkpoints;
    std::vector<bool> pickups;
    std::vector<bool> levers;
};

/// Names what is in a wall or outside the level, and characters put over spikes or a pit.
Placed check_placement(const Stage& stage, Findings& findings);

}  // namespace ledgehound
