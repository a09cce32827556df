#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

struct _PangoFont;  // NOLINT(readability-identifier-naming)

// Text in any script, through Pango, which has fontconfig find a font for each character that the
// chosen one lacks. Text is UTF-8, and bad bytes are shown as U+FFFD. For one thread only.
// Throws `std::runtime_error` on a system with no fonts.
namespace ledgehound::platform {

struct Font {
    const char* family;  ///< As fontconfig names them, with commas between choices.
    int weight;          ///< 400 is regular and 700 bold.
};

inline constexpr Font kTextFont{"Lato,sans-serif", 700};
inline constexpr Font kDisplayFont{"Vollkorn,serif", 800};

/// One shape of one font at one size. It stays valid until the program ends.
struct Glyph {
    _PangoFont* font;
    std::uint32_t index;

    bool operator==(const Glyph&) const = default;
};

/// In pixels from the left end of the baseline.
struct ShapedLine {
    struct Placed {
        Glyph glyph;
        int x;
        int y;
    };

    std::vector<Placed> glyphs;
    int width = 0;
};

/// More would be wider than any screen, and are left out.
inline constexpr long kMostShapedCharacters = 2000;

ShapedLine shape_line(std::string_view text, const Font& font, int pixels);

struct GlyphImage {
    int left = 0;  ///< From the glyph's place.
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> coverage;  ///< Row by row.
};

/// `outline` is how many pixels to add all round.
GlyphImage rasterize(Glyph glyph, int outline = 0);

/// Cuts the text wherever a line may end: after spaces, or between most Chinese characters.
std::vector<std::string_view> unbreakable_pieces(std::string_view text);

/// By its first letter, as in Hebrew or Arabic.
bool reads_right_to_left(std::string_view text);

}  // namespace ledgehound::platform
