#pragma once

#include <map>

#include "analysis/advice/reachability.hpp"
#include "analysis/lattice.hpp"

namespace ledgehound {

/// Everywhere that the player can be.
class PlayerReach {
public:
    /// `start` is where the player appears, and `ground` says which surfaces can be stood on.
    PlayerReach(const Reachability& reachability, const std::vector<bool>& ground, Vec2 start);

    /// A surface from which a jump or a fall might touch one of `points`, or `kNoSurface` for the
    /// start. Nothing if there is none.
    std::optional<int> way_to(const std::vector<Vec2>& points, Obstacles& obstacles) const;
    /// Whether a level blow or shot of that `range` might land on one of `targets`.
    bool can_strike(const std::vector<Box>& targets, double range, Obstacles& obstacles) const;
    /// Whether the player is ever within `range` of `point` with nothing in between.
    bool exposed_to(Vec2 point, double range, Obstacles& obstacles) const;

private:
    struct Stand {
        Vec2 feet;
        int surface = kNoSurface;
    };

    bool can_leap(Vec2 feet, Vec2 point, double over) const;

    const Gait& gait_;
    const JumpTable& jump_table_;
    double lift_;  ///< The most that springs, walls and ledges may add to the height of a jump.
    Box air_;      ///< The player never leaves it alive.
    std::map<LatticePoint, Stand> stands_;
    std::map<LatticePoint, Vec2> chests_;  ///< Standing and in flight.
};

}  // namespace ledgehound
