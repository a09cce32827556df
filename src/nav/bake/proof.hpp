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

/// On a hold, a body can be off in height too: moves it `by` along its ladder or wall, if it can.
void nudge_on_hold(Body& body, double by, const Gait& gait, Probe& probe);

/// Sets the link's `needs_present` and `needs_absent` from the `track` that proved it, among the
/// mechanisms that `probe` supposes.
void note_conditions(Link& link, const Track& track, const SurfaceMap& map, Probe& probe);

/// Whether the link lands at some moment in the cycle of a moving piece that the probe supposes.
bool gets_past(const Link& link, int mechanism, const SurfaceMap& map, Probe& probe);

}  // namespace ledgehound
