#pragma once

#include "ai/agent.hpp"
#include "nav/flight.hpp"

namespace ledgehound {

/// The link's manoeuvre, after one that lands nearer to `onward` if there is room. For a body that
/// is `stuck`, small variations on it follow.
std::vector<Manoeuvre> variations(const Link& link, double onward, bool stuck,
                                  const SurfaceMap& map);

/// The flight that `pilot` would make from exactly where the body is, if it lands where it should.
std::optional<Flight> rehearsal(const Agent& agent, const Pilot& pilot);

/// False while moving ground is plainly too far off or too high for the link, which saves flying
/// it.
bool worth_rehearsing(const Link& link, const Agent& agent);

/// How long the link is worth waiting for: the slowest cycle of anything near its arc.
Tick longest_cycle(const Link& link, const Agent& agent);

}  // namespace ledgehound
