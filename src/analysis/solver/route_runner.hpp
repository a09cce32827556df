#pragma once

#include "analysis/solver/attempt.hpp"

namespace ledgehound {

/// Plays the stretches that the graph knows: follows routes, and fights whoever is in the way.
/// When she is hurt it rewinds a moment and tries a dodge, as a player who had died there would.
///
/// Each function advances the attempt, and says whether it did what was asked. A win counts.
class RouteRunner {
public:
    /// She turns to fight a pursuer that comes within `wariness` tiles, and outruns the rest.
    explicit RouteRunner(double wariness = 0) : wariness_(wariness) {}

    /// Comes down from a fall, as near to `point` by route as she can.
    bool land(Attempt& attempt, Vec2 point) const;
    /// Goes to `spot`, and stays until tick `until`.
    bool go_to(Attempt& attempt, Spot spot, Tick until = 0) const;
    /// Makes for `spot` until she has struck the lever with her sword.
    bool throw_lever(Attempt& attempt, Spot spot, std::size_t lever) const;
    /// She fights without a thought for levers, and may leave some thrown.
    bool slay_bosses(Attempt& attempt) const;

private:
    double wariness_;
};

}  // namespace ledgehound
