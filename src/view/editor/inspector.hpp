#pragma once

#include "editor/editor_state.hpp"
#include "view/scene/scenery.hpp"

// The forms of the right-hand panel, for within an ImGui window.
namespace ledgehound::editor {

/// The selection's properties, or the level's when nothing is selected.
void inspect_selection(EditorState& state);
/// Whose arcs are shown, and the sliders that retune it for this level.
void inspect_archetype(EditorState& state);

Texts archetype_names(const EditorState& state);
/// That of the level as it is last pictured.
const Theme& pictured_theme(const EditorState& state);
/// What a piece of scenery covers, with all its copies; or for an unknown one, its shape's box.
Box scenery_box(const Theme& theme, const LevelDocument& document, Thing scenery);

}  // namespace ledgehound::editor
