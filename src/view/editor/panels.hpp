#pragma once

#include "view/editor/viewport.hpp"

// The panels round the viewport. Their sizes go by the font's.
namespace ledgehound::editor {

void show_tools(Tools& tools);
/// `baking_seconds` is how long the arcs have been awaited.
void show_inspector(EditorState& state, Viewport& viewport, double baking_seconds);
/// The solver's run and the key to the catch map, each if it is on, along the foot of `clear`.
void show_analysis_bars(EditorState& state, const Box& clear);

}  // namespace ledgehound::editor
