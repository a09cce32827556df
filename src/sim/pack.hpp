#pragma once

#include "sim/character.hpp"

namespace ledgehound {

/// Gives the chasers nearest to the target their parts, for as long as one of them can see it. The
/// quickest trails. Up to half of the others are sent ahead of it, or round to its other side.
void assign_roles(std::vector<Enemy>& enemies, const Quarry& quarry, Probe& probe);

}  // namespace ledgehound
