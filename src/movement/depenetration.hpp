#pragma once

#include "movement/body.hpp"
#include "movement/gait.hpp"
#include "physics/probe.hpp"

// Getting a body out of a solid that it overlaps, without taking it through another.

namespace ledgehound {

/// A pinched body that is this close to a way out slips through it instead of dying.
inline constexpr double kGraze = 0.3;

/// The distances at which a way out is sought: from just past the slop, finely at first.
inline constexpr double kFirstEscape = 2 * kSlop;
double next_escape(double distance);

/// How deep a moving piece may get into a body before it is dealt with. Two from opposite sides
/// still leave the middle clear, so it is never in doubt which side of a piece the body is on.
inline double most_penetration(const Gait& gait) {
    return std::min(gait.width, gait.height) / 4;
}

/// Moves a body that mechanisms overlap to the nearest clear place: within a graze, or within its
/// own size more if one has just appeared round it. False if there is none.
bool squeeze_out(Body& body, const Gait& gait, Probe& probe);

/// For a body just placed: out of the ground that it is in, and onto it.
void lift_out(Body& body, const Gait& gait, Probe& probe);

}  // namespace ledgehound
