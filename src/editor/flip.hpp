#pragma once

#include <functional>

#include "editor/shapes.hpp"

namespace ledgehound::editor {

enum class Flip { Horizontal, Vertical };

/// The box that a piece of scenery is drawn in, which only the view knows.
using SceneryBox = std::function<Box(const LevelDocument&, Thing)>;

/// Mirrors the selection about its own middle, with its paths, patrols and directions.
void flip(LevelDocument& document, Flip way, const SceneryBox& scenery_box = {});

/// After a vertical flip: puts what is selected back on its feet, or on a hook. A level with errors
/// has no terrain to ask, and stays as it is.
void settle_flipped(LevelDocument& document, const Cast& base_cast);

}  // namespace ledgehound::editor
