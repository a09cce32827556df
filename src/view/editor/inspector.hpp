#pragma once

#include "editor/desk.hpp"

// The forms of the right-hand panel, for within an ImGui window.
namespace ledgehound::editor {

/// The selection's properties, or the level's when nothing is selected.
void inspect_selection(Desk& desk);
/// Whose arcs are shown, and the sliders that retune it for this level.
void inspect_archetype(Desk& desk);

Texts archetype_names(const Desk& desk);

}  // namespace ledgehound::editor
