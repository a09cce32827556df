#pragma once

#include "ai/agent.hpp"
#include "nav/flight.hpp"

namespace ledgehound {

/// A manoeuvre that no link provides, from exactly where the body is: a fall to salvage, ground
/// about to go, a crack that is no surface. Of those that land safely, the best for `goal`.
/// `last` is where it last stood.
std::optional<Pilot> improvise(const Agent& agent, Spot last, const Goal& goal);

/// A jump from the surface `from` that lands safely and well on the way to `spot`: over a wheel's
/// spoke or sliding spikes, or off a slab that has come up through the floor.
std::optional<Pilot> vault(const Agent& agent, int from, Spot spot, Tick safe_ticks = 0);

}  // namespace ledgehound
