#pragma once

#include "analysis/solver/attempt.hpp"

namespace ledgehound {

/// Plays the stretches that the graph knows: follows routes, and fights whoever is in the way.
/// After a hit it rewinds a moment and tries a dodge, as a player who had died there would.
///
/// Each function advances the attempt, and says whether it did what was asked. A win counts.
class RouteRunner {
public:
    /// The player turns to fight a pursuer that comes within `fight_distance` tiles, and outruns
    /// the rest.
    explicit RouteRunner(double fight_distance = 0) : fight_distance_(fight_distance) {}

    /// Comes down from a fall, as near to `point` by route as it can.
    bool land(Attempt& attempt, Vec2 point) const;
    /// Goes to `spot`, and stays until tick `until`.
    bool go_to(Attempt& attempt, Spot spot, Tick until = 0) const;
    /// Makes for `spot` until the sword has struck the lever.
    bool throw_lever(Attempt& attempt, Spot spot, std::size_t lever) const;
    /// Fights without a thought for levers, and may leave some thrown.
    bool slay_bosses(Attempt& attempt) const;

private:
    double fight_distance_;
};

}  // namespace ledgehound
