#pragma once

#include "ai/agent.hpp"
#include "nav/flight.hpp"

namespace ledgehound {

/// A manoeuvre that no link provides, from exactly where the body is: a fall to salvage, ground
/// about to go, a crack that is no surface. Of those that land safely, the best for `goal`.
/// `last` is where it last stood.
std::optional<Pilot> improvise(const Agent& agent, Spot last, const Goal& goal);

/// Whether heading for `spot` and stopping there is safe for the next moments.
bool safe_to_walk(const Agent& agent, Spot spot);

/// The same for the moments after `flight` lands, heading for `x` on that surface.
bool safe_after(const Agent& agent, const Flight& flight, double x);

}  // namespace ledgehound
