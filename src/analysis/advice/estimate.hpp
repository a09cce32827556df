#pragma once

#include "analysis/advice/player_reach.hpp"

namespace ledgehound {

/// The player's role, with claws if the level has any.
inline const Role& ablest_player(const Stage& stage) {
    const bool claws =
        std::ranges::count(stage.level().pickups, PickupKind::Claws, &Pickup::kind) > 0;
    return claws ? stage.clawed_player() : stage.role(stage.level().player.archetype);
}

/// Everywhere that the player may be able to get to from `known` surfaces, with every benefit of
/// the doubt.
struct ReachEstimate {
    /// `levers` says which of the level's can be thrown.
    ReachEstimate(const Stage& stage, const std::vector<bool>& levers,
                  const std::vector<int>& known)
        : hero(ablest_player(stage)),
          obstacles(stage, levers),
          reachability(hero, obstacles),
          ground(reachability.from(known)),
          reach(reachability, ground, stage.level().player.at) {}

    /// Whether some attack of the player's, of at most `range`, might land on one of `targets`.
    bool can_strike(const std::vector<Box>& targets, double range) {
        return range > 0 && reach.can_strike(targets, range, obstacles);
    }

    const Role& hero;
    Obstacles obstacles;
    Reachability reachability;
    std::vector<bool> ground;  ///< By surface.
    PlayerReach reach;
};

}  // namespace ledgehound
