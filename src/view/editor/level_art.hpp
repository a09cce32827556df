#pragma once

#include "editor/editor_state.hpp"
#include "view/scene/scenery.hpp"

// The archetypes, theme and scenery that are open to the level being edited.
namespace ledgehound::editor {

/// Null for a level that is in no pack with art of its own.
PackAssetsPtr pack_in(const EditorState& state);
Texts archetype_names(const EditorState& state);
/// That of the level as it is last pictured.
const Theme& pictured_theme(const EditorState& state);
/// What a piece of scenery covers, with all its copies; or for an unknown one, its shape's box.
Box scenery_box(const Theme& theme, const LevelDocument& document, Thing scenery);

}  // namespace ledgehound::editor
