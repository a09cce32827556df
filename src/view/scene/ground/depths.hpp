#pragma once

#include "view/scene/art/theme.hpp"
#include "view/scene/ground/patch.hpp"

// What shows inside deep ground. As in stonework.hpp, each paints only what belongs to `cell`.
namespace ledgehound {

/// Wavy beds of earth, or courses of great blocks.
void paint_strata(Painter& painter, const Theme& theme, const Patch& patch, const Box& cell);

/// The theme's buried things, where there is ground all round them.
void paint_buried(Painter& painter, const Theme& theme, const Patch& patch, const Box& cell);

}  // namespace ledgehound
