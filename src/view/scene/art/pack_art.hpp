#pragma once

#include <set>

#include "level/pack_assets.hpp"

// The faults in a pack's own themes and rigs. Any thread may ask.
namespace ledgehound {

/// Of all who can appear in the level, later phases included.
std::set<std::string> looks_in(const Level& level);

/// In those that the level is drawn with.
Problems problems_in_art(const Level& level);
/// In all of them.
Problems problems_in_art(const PackAssets& pack);

}  // namespace ledgehound
