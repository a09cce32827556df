#pragma once

#include "analysis/solver/attempt.hpp"

// How the solver fights. These are rules of thumb that look no further than this tick; what they
// get wrong, the runner rewinds and plays differently.

namespace ledgehound {

struct Intent {
    double fight_distance = 0;  ///< The player turns on a pursuer nearer than this, in tiles.
    std::optional<std::size_t> lever;  ///< To strike.
    bool careful = true;  ///< The player would rather not attack than touch another lever.
};

/// Whether `attack`, made toward `way` from where the player is, covers some of `target`.
bool covers(const Character& player, const Attack& attack, int way, const Box& target);

/// How to move against an enemy that the player should stop and fight, or nothing if there is none.
/// `heading` is the way that the route goes.
std::optional<Buttons> footwork(const Attempt& attempt, int heading, const Intent& intent);

/// The sword, snake or tentacle, if one would land while the player holds `moving`. Attacks do not
/// slow a body, so they can be added to any run or jump.
Buttons blow(const Attempt& attempt, Buttons moving, const Intent& intent);

}  // namespace ledgehound
