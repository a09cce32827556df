#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehound::editor {

/// Dear ImGui's font, made of the glyphs that the rest of the game draws. ImGui needs all of them
/// before a frame starts, so a character is noted when first shown, and appears a frame later.
class GuiFont {
public:
    GuiFont();

    /// Notes a character, and returns what to give ImGui for it. ImGui's have only 16 bits, so one
    /// beyond those, such as an emoji, gets a stand-in from the private use area.
    char16_t encode(char32_t character);
    /// The same for UTF-8, and back again.
    std::string encode(std::string_view text);
    std::string decode(std::string_view text) const;

    /// Call between frames, with the height of a line in pixels.
    void update(int height);

private:
    char32_t decode(char32_t code) const;
    void build() const;

    std::set<char16_t> characters_;
    std::size_t built_ = 0;  ///< How many of them.
    std::vector<char32_t> stood_for_;
    int height_ = 0;
};

/// That of ImGui's current context.
GuiFont& current_font();

}  // namespace ledgehound::editor
