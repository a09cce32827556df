#pragma once

#include "nav/graph.hpp"
#include "nav/traversal/flight.hpp"

namespace ledgehound {

/// A link must also work when begun this far to either side.
inline constexpr double kRoomForError = 0.05;

/// Flies `manoeuvre` from rest at its start, at the probe's tick. If it lands on `to`, and does so
/// too from either side and, where things move, a little early and late, it is a link.
std::optional<Link> prove(const Manoeuvre& manoeuvre, int from, int to, const SurfaceMap& map,
                          Probe& probe, std::span<const Manoeuvre> rebounds = {});

/// Every other point of `path`, and its last: what a link keeps of it.
std::vector<Vec2> arc_of(std::span<const Vec2> path);

/// On a hold, a body can be off in height too: moves it `by` along its ladder or wall, if it can.
void nudge_on_hold(Body& body, double by, const Gait& gait, Probe& probe);

/// Whether the link lands at some moment in the cycle of a moving piece that the probe supposes.
bool gets_past(const Link& link, int mechanism, const SurfaceMap& map, Probe& probe);

}  // namespace ledgehound
