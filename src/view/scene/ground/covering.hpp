#pragma once

#include "view/scene/art/theme.hpp"
#include "view/scene/ground/patch.hpp"

// What grows or is laid on the ground, a cell at a time as in stonework.hpp.
namespace ledgehound {

/// Grass, moss or timber on floors, and planks on one-ways.
void paint_covering(Painter& painter, const Theme& theme, const Patch& patch, const Box& cell);

/// Scenery, which goes behind the ground.
void paint_props(Painter& painter, const Theme& theme, const Patch& patch, const Box& cell);

/// Struts under the ends of a one-way, so that it is seen to be open from below.
void paint_brackets(Painter& painter, const Theme& theme, const Edge& edge, const Box& cell);

}  // namespace ledgehound
