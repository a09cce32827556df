#pragma once

#include "editor/editor_state.hpp"

// The forms of the right-hand panel, for within an ImGui window.
namespace ledgehound::editor {

/// The selection's properties, or the level's when nothing is selected.
void inspect_selection(EditorState& state);
/// Whose arcs are shown, and the sliders that retune it for this level.
void inspect_archetype(EditorState& state);

}  // namespace ledgehound::editor
