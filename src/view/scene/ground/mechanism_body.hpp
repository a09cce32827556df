#pragma once

#include "level/level.hpp"
#include "view/scene/art/theme.hpp"

namespace ledgehound {

inline const Colour kRubble = rgb(0xb8946c);

/// The unchanging part of a mechanism, at its place in the file. What it is made of shows what it
/// does: crystal blinks, rubble crumbles, and an upright door is iron.
void paint_mechanism_body(Painter& painter, const Theme& theme, const Piece& piece);

}  // namespace ledgehound
