#pragma once

#include "view/scene/moment.hpp"

// The drawings that a level places.
namespace ledgehound {

/// Null if the theme has none of that name, in any letter case.
const SceneryArt* find_scenery(const Theme& theme, std::string_view name);
std::vector<std::string> scenery_names(const Theme& theme);

/// Logs each name that the theme lacks, once in a run of the game.
void warn_of_unknown_scenery(const Level& level, const Theme& theme);

/// Where `box`, of its drawing, lies in the level for the first copy.
Box placed_box(const Scenery& scenery, const Box& box);

/// Those in view that are in `front`, or those that are not.
void paint_scenery(const Moment& moment, bool front);

}  // namespace ledgehound
