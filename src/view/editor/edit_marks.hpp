#pragma once

#include "editor/editor_state.hpp"
#include "view/overlay/sketch.hpp"

// What the viewport draws on top of all else.
namespace ledgehound::editor {

/// Outlines, the selection, and the shape being drawn. Unless the level is `pictured` beneath,
/// every thing gets a box.
void draw_shapes(overlay::Sketch& sketch, const EditorState& state, const Shape* hovered,
                 bool pictured);
/// `reach` is how near to a handle counts as on it, in tiles.
void draw_handles(overlay::Sketch& sketch, const Tools& tools,
                  const std::optional<MouseState>& mouse, double reach);
/// What a click would do.
void draw_tool(overlay::Sketch& sketch, const Tools& tools, const MouseState& mouse);
/// A sign at each error and warning.
void draw_notes(overlay::Sketch& sketch, const EditorState& state);
void draw_test_chase(overlay::Sketch& sketch, const TestChase& chase);

}  // namespace ledgehound::editor
