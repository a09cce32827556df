#pragma once

#include "sim/solver/attempt.hpp"

// How the solver fights. These are rules of thumb that look no further than this tick; what they
// get wrong, the guide rewinds and plays differently.

namespace ledgehound {

/// Whether `attack`, made toward `way` from where she is, covers some of `target`.
bool covers(const Character& player, const Attack& attack, int way, const Box& target);

/// How to move against an enemy that she should stop and fight, or nothing if there is none.
/// `heading` is the way that she would go otherwise. She turns on a pursuer nearer than `wariness`.
std::optional<Buttons> footwork(const Attempt& attempt, int heading, double wariness);

/// The sword, snake or tentacle, if one would land while she holds `moving`. Attacks do not slow
/// her, so they can be added to any run or jump. She strikes `lever`, and takes care to miss
/// others.
Buttons blow(const Attempt& attempt, Buttons moving, std::optional<std::size_t> lever);

}  // namespace ledgehound
