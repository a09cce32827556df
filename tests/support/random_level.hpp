#pragma once

#include "core/random.hpp"
#include "level/level.hpp"

namespace ledgehound {

/// Rotated slabs, concave rocks, one-ways and spikes over rough ground, overlapping freely. The
/// player and three relentless enemies are a `random` archetype with random movement settings.
/// With `mechanisms`, some pieces also move, spin, blink or crumble.
Level random_level(Random& random, bool mechanisms = false);

/// Adds ladders, tall walls, springs and conveyors, and gives the `random` archetype some of
/// climbing, crawling, wall jumps and ledge grabs.
void add_climbing(Level& level, Random& random);

/// `usual`, or the value of the environment variable `name` for a longer run.
int sample_size(const char* name, int usual);

}  // namespace ledgehound
