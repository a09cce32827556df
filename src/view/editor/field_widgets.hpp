#pragma once

#include "editor/editor_state.hpp"
#include "view/editor/form.hpp"

// A widget for each field of the level's tables, by its type.
namespace ledgehound::editor {

/// `usual` is what it shows where the file says nothing.
void inspect_field(const EditorState& state, const Form& form, const FieldValue& usual);
void inspect_fields(const EditorState& state, const Form& form, const FieldValues& usual);

/// A form's row with a list of the materials. Returns what was just chosen.
std::optional<Material> choose_material(std::string_view label, std::string_view current);

}  // namespace ledgehound::editor
