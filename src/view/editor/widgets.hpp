#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "core/box.hpp"
#include "view/draw/colour.hpp"

struct ImVec4;

// Widgets that show any text as it is: ImGui's own would read % and ## in it, and lack glyphs.
namespace ledgehound::editor {

ImVec4 to_imgui(Colour colour);

/// A fixed window at `box`, in pixels. `flags` are more of ImGui's.
void panel(const char* name, const Box& box, const std::function<void()>& fill, int flags = 0);

void show_text(std::string_view text, Colour colour = ink::kPaper);
/// At the end of the line that was just written.
void show_text_at_right(std::string_view text, Colour colour);
void heading(std::string_view text);
bool pick_row(std::string_view text, bool chosen, Colour colour = ink::kPaper);
/// Returns whether the text has changed.
bool text_field(const std::string& id, std::string& text);
/// Starts a row of a form, and returns the id for the widget that fills the rest of it.
std::string field(std::string_view label);
/// A form's row with a drop-down list. Returns what was just chosen.
std::optional<std::string> choose(std::string_view label, std::string_view current,
                                  std::span<const std::string> names);

}  // namespace ledgehound::editor
