#pragma once

#include "nav/bake/crossing.hpp"
#include "nav/graph.hpp"

namespace ledgehound {

/// The first of many jumps, drawn at random, that makes the crossing. It is for where no natural
/// jump does. The first `key_sites` of `sites` get half of the draws to themselves.
std::optional<Link> try_random_jumps(const Crossing& crossing, const std::vector<Site>& sites,
                                     int key_sites, Effort effort, Probe& probe);

}  // namespace ledgehound
