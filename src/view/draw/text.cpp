#include "view/draw/text.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Text.hpp>

#include <sstream>
#include <stdexcept>

#include "platform/desktop/fonts.hpp"
#include "view/draw/painter.hpp"

namespace ledgehound {
namespace {

constexpr double kCapitalHeight = 0.7;  ///< Of the size, in both faces.

sf::Font load_font(const std::string& file) {
    sf::Font font;
    if (!font.loadFromFile(file)) throw std::runtime_error("the font " + file + " is damaged");
    return font;
}

const sf::Font& font_of(Face face) {
    static const sf::Font text = load_font(platform::text_font_file());
    static const sf::Font display = load_font(platform::display_font_file());
    return face == Face::Text ? text : display;
}

sf::Text shaped(std::string_view text, const TextStyle& style) {
    return {sf::String::fromUtf8(text.begin(), text.end()), font_of(style.face),
            static_cast<unsigned>(std::clamp(std::lround(style.size), 1L, 400L))};
}

double width_of(const sf::Text& text) {
    return text.findCharacterPos(text.getString().getSize()).x;
}

double left_end(double x, double width, Align align) {
    return x - width * static_cast<int>(align) / 2;
}

TextStyle cap_label(const TextStyle& style) {
    return {style.size * 0.8, faded(ink::kNight, style.colour.a / 255.0), Align::Centre};
}

}  // namespace

double draw_text(sf::RenderTarget& target, std::string_view text, Vec2 at, const TextStyle& style) {
    sf::Text line = shaped(text, style);
    const double width = width_of(line);
    const double baseline = at.y + style.size * kCapitalHeight / 2;
    // On whole pixels, or the glyphs blur.
    line.setPosition(static_cast<float>(std::round(left_end(at.x, width, style.align))),
                     static_cast<float>(std::round(baseline) - line.getCharacterSize()));
    line.setFillColor(style.colour);
    if (style.outlined) {
        line.setOutlineColor(faded(ink::kNight, 0.85 * style.colour.a / 255));
        line.setOutlineThickness(static_cast<float>(std::ceil(style.size / 16)));
    }
    target.draw(line);
    return width;
}

double text_width(std::string_view text, const TextStyle& style) {
    return width_of(shaped(text, style));
}

std::vector<std::string> wrapped(std::string_view text, double width, const TextStyle& style) {
    std::vector<std::string> lines;
    std::istringstream paragraphs{std::string(text)};
    for (std::string paragraph; std::getline(paragraphs, paragraph);) {
        lines.emplace_back();
        std::istringstream words(paragraph);
        for (std::string word; words >> word;) {
            const std::string longer = lines.back().empty() ? word : lines.back() + " " + word;
            if (longer == word || text_width(longer, style) <= width) {
                lines.back() = longer;
            } else {
                lines.push_back(word);
            }
        }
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
