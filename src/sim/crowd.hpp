#pragma once

#include "sim/character.hpp"

namespace ledgehound {

/// Gives each melee chaser near her a post of its own, so that they surround her and do not stack.
/// Posts follow the order in which they already stand, which keeps them from swapping about.
void assign_posts(std::vector<Enemy>& enemies, const Quarry& quarry, Probe& probe);

}  // namespace ledgehound
