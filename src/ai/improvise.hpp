#pragma once

#include "ai/agent.hpp"
#include "nav/flight.hpp"

namespace ledgehound {

/// A manoeuvre that no link provides, from exactly where the body is: a fall to salvage, ground
/// about to go, a crack that is no surface. Of those that land safely, the best for `goal`.
/// `last` is where it last stood.
std::optional<Pilot> improvise(const Agent& agent, Spot last, const Goal& goal);

/// For how many more ticks, up to `most`, heading for `spot` and stopping there leaves time to get
/// out of harm's way. Negative if it does not now.
Tick safe_for(const Agent& agent, Spot spot, Tick most);

/// Whether that is safe just after `flight` lands, heading for `x` on that surface.
bool safe_after(const Agent& agent, const Flight& flight, double x);

}  // namespace ledgehound
