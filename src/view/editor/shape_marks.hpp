#pragma once

#include "editor/editor_state.hpp"
#include "view/overlay/sketch.hpp"

// The lines that the viewport draws for one shape.
namespace ledgehound::editor {

void outline(overlay::Sketch& sketch, Polygon polygon, const overlay::Pen& pen, Vec2 offset = {});
/// An empty tile has its whole cell.
Polygon tile_outline(char tile, Cell cell);
/// A piece's path or an enemy's patrol.
void draw_path(overlay::Sketch& sketch, const Shape& shape, bool selected);
/// From a lever, a plate or a key to its doors.
void draw_wires(overlay::Sketch& sketch, const Draft& draft, const Shape& source, bool selected);
/// How far a selected thing reaches: a reserve's radius, a bell's range, or scenery's drawing.
void draw_extent(overlay::Sketch& sketch, const EditorState& state, const Shape& shape);

}  // namespace ledgehound::editor
