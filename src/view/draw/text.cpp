#include "view/draw/text.hpp"

#include <sstream>
#include <unordered_map>

#include "platform/desktop/fonts.hpp"
#include "view/draw/glyph_atlas.hpp"
#include "view/draw/painter.hpp"

namespace ledgehound {
namespace {

constexpr double kCapitalHeight = 0.7;  ///< Of the size, in both faces.
constexpr double kLargestText = 400;    ///< Pixels.
constexpr std::size_t kMostShapedLines = 8192;

/// Valid until the next call. Shaping is slow, and most text is the same from frame to frame.
const platform::ShapedLine& shaped(std::string_view text, const TextStyle& style) {
    static std::unordered_map<std::string, platform::ShapedLine> lines;
    const int pixels = static_cast<int>(std::lround(std::clamp(style.size, 1.0, kLargestText)));
    const bool plain = style.face == Face::Text;
    std::string key = std::to_string(pixels)
                          .append(plain ? "t" : "d")
                          .append(text.substr(0, 4 * platform::kMostShapedCharacters));
    if (const auto known = lines.find(key); known != lines.end()) return known->second;
    if (lines.size() == kMostShapedLines) lines.clear();
    return lines[std::move(key)] = platform::shape_line(
               text, plain ? platform::kTextFont : platform::kDisplayFont, pixels);
}

std::string_view without_last_spaces(std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

double left_end(double x, double width, Align align) {
    return x - width * static_cast<int>(align) / 2;
}

TextStyle cap_label(const TextStyle& style) {
    return {style.size * 0.8, faded(ink::kNight, style.colour.a / 255.0), Align::Centre};
}

}  // namespace

double draw_text(sf::RenderTarget& target, std::string_view text, Vec2 at, const TextStyle& style) {
    static GlyphAtlas atlas;
    const platform::ShapedLine& line = shaped(text, style);
    // On whole pixels, or the glyphs blur.
    const Vec2 origin{std::round(left_end(at.x, line.width, style.align)),
                      std::round(at.y + style.size * kCapitalHeight / 2)};
    if (style.outlined) {
        atlas.draw(target, line, origin, faded(ink::kNight, 0.85 * style.colour.a / 255),
                   static_cast<int>(std::ceil(std::min(style.size, kLargestText) / 16)));
    }
    atlas.draw(target, line, origin, style.colour);
    return line.width;
}

double text_width(std::string_view text, const TextStyle& style) {
    return shaped(text, style).width;
}

std::vector<std::string> wrapped(std::string_view text, double width, const TextStyle& style) {
    std::vector<std::string> lines;
    std::istringstream paragraphs{std::string(text)};
    for (std::string paragraph; std::getline(paragraphs, paragraph);) {
        std::string line;
        for (const std::string_view piece : platform::unbreakable_pieces(paragraph)) {
            const std::string longer = line + std::string(without_last_spaces(piece));
            if (!line.empty() && text_width(longer, style) > width) {
                lines.emplace_back(without_last_spaces(line));
                line.clear();
            }
            line += piece;
        }
        lines.emplace_back(without_last_spaces(line));
    }
    return lines;
}

double key_cap_width(std::string_view name, const TextStyle& style) {
    return std::max(style.size * 1.45, text_width(name, cap_label(style)) + style.size * 0.8);
}

double draw_key_cap(sf::RenderTarget& target, std::string_view name, Vec2 at,
                    const TextStyle& style) {
    const double width = key_cap_width(name, style);
    const double lip = style.size * 0.09;
    const Vec2 centre{left_end(at.x, width, style.align) + width / 2, at.y - lip};
    const Box face = Box::around(centre, {width / 2 - 1, style.size * 0.75 - lip - 1});
    Painter painter;
    painter.opacity = style.colour.a / 255.0;
    painter.rounded(face.moved({0, 2 * lip}), style.size / 4, rgb(0x8a7f86));
    painter.rounded(face, style.size / 4, ink::kPaper);
    painter.draw(target);
    draw_text(target, name, centre, cap_label(style));
    return width;
}

}  // namespace ledgehound
