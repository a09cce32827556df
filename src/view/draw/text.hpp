#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/vec2.hpp"
#include "view/draw/colour.hpp"

namespace sf {
class RenderTarget;
}

namespace ledgehound {

/// `Display` is for titles. Its figures are old-style, so scores and times read better in `Text`.
enum class Face { Text, Display };
enum class Align { Left, Centre, Right };

struct TextStyle {
    double size = 20;  ///< Pixels. Glyphs are made at this very size, so scale it with the window.
    Colour colour = ink::kPaper;
    Align align = Align::Left;
    Face face = Face::Text;
    bool outlined = false;  ///< With a dark edge, to stand clear of any background.
};

// Text is one line of UTF-8, in any script that the system has a font for.

/// `at` is in pixels: the line's left, centre or right, halfway up a capital letter. Returns the
/// width. Flush any painter that should lie beneath it first.
double draw_text(sf::RenderTarget& target, std::string_view text, Vec2 at, const TextStyle& style);

double text_width(std::string_view text, const TextStyle& style);

/// Lines no wider than `width`, broken where the script allows. A longer word gets its own line.
std::vector<std::string> wrapped(std::string_view text, double width, const TextStyle& style);

/// A keyboard key with `name` on it, 1.5 times `style.size` tall. Placed as by `draw_text`.
double draw_key_cap(sf::RenderTarget& target, std::string_view name, Vec2 at,
                    const TextStyle& style);

double key_cap_width(std::string_view name, const TextStyle& style);

/// What to multiply sizes laid out for 1280 by 720 by, in a window of this size.
inline double interface_scale(Vec2 window) {
    return std::min(window.x / 1280, window.y / 720);
}

}  // namespace ledgehound
