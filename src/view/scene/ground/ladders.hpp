#pragma once

#include "view/scene/art/theme.hpp"
#include "view/scene/ground/patch.hpp"

namespace ledgehound {

/// Takes the ladder's top out of the patch's one-ways, so that it is not drawn as a plank.
/// `index` is of the terrain's ladders.
void leave_out_top(Patch& patch, const Box& ladder, const Terrain& terrain, const BoxGrid& index);

/// The lengths of it that belong to `cell`. From far off it is a plain strip.
void paint_ladder(Painter& painter, const Theme& theme, const Box& ladder, const Terrain& terrain,
                  const Box& cell);

}  // namespace ledgehound
