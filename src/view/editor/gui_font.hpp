#pragma once

#include <set>
#include <string_view>

namespace ledgehound::editor {

/// Dear ImGui's font, made of the glyphs that the rest of the game draws. ImGui needs all of them
/// before a frame starts, so a character is noted when first shown, and appears a frame later.
class GuiFont {
public:
    GuiFont();

    /// Notes the characters of this UTF-8.
    void need(std::string_view text);
    /// Call between frames, with the height of a line in pixels.
    void update(int height);

private:
    void build() const;

    std::set<char16_t> characters_;  ///< ImGui's have 16 bits.
    std::size_t built_ = 0;          ///< How many of them.
    int height_ = 0;
};

}  // namespace ledgehound::editor
