#pragma once

#include "sim/character.hpp"

namespace ledgehound {

/// Tells chasers how to keep out of each other's way: a post each around the target, a place in the
/// queue where several must wait at one point, and who should drop back when two run as one.
void assign_slots(std::vector<Enemy>& enemies, const Quarry& quarry, Probe& probe);

}  // namespace ledgehound
