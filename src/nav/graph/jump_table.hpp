#pragma once

#include <array>
#include <optional>
#include <vector>

#include "nav/graph/manoeuvre.hpp"

namespace ledgehound {

/// A technique, and its path through empty air at a full run.
struct Move {
    Technique technique;
    std::vector<Vec2> path;  ///< From the origin, rightward, a point a tick.
    Tick last_peak = 0;      ///< After this it only falls.

    /// How high it can land above its take-off.
    double rise() const { return -path[last_peak].y; }
    /// When it last comes down through `dy` below its take-off, if it does.
    std::optional<Tick> arrival(double dy) const;
    /// When it is first above `dy`.
    Tick clearing(double dy) const;
    /// How far across it has come by `tick`.
    double reach(Tick tick) const;
};

/// The ways that one gait can leave the ground, easiest first. It is the one source for what a gait
/// can reach, and says what is worth trying; only a flight through the real terrain makes a link.
class JumpTable {
public:
    explicit JumpTable(const Gait& gait);

    const std::vector<Move>& moves(Launch launch) const { return moves_[static_cast<int>(launch)]; }
    /// The highest that any move lands.
    double rise() const { return rise_; }
    /// How long the longest move takes to come back down to its take-off.
    Tick longest() const { return longest_; }
    /// The farthest that any move lands at `dy` below its take-off, coyote time included. Negative
    /// if none gets that high.
    double reach(double dy) const;
    /// The move that goes farthest at `dy`, or else highest.
    const Move& best(double dy) const;

private:
    std::array<std::vector<Move>, 3> moves_;
    std::vector<Move> strong_;  ///< The full jump, and those that add to it.
    double rise_ = 0;
    Tick longest_ = 1;
    double coyote_reach_;
};

}  // namespace ledgehound
