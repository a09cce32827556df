#pragma once

#include "view/draw/painter.hpp"
#include "view/draw/text.hpp"
#include "view/scene/showcase.hpp"

namespace ledgehound {

/// A key and what it does, for the foot of a screen.
struct Prompt {
    std::string key;
    std::string_view action;
};

/// The sheet that menus are laid out on: 1280 by 720 units, as large as fits the window, and
/// centred in it. Shapes and text appear in the order given.
class Canvas {
public:
    static constexpr Vec2 kSize{1280, 720};
    static constexpr double kMiddle = kSize.x / 2;

    static Vec2 from_pixel(Vec2 pixel, Vec2 window);

    explicit Canvas(sf::RenderTarget& target);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas() { paint.flush(target_); }

    /// For drawing in pixels, over everything so far.
    sf::RenderTarget& target();
    /// The whole window, which reaches past the sheet unless it has the same shape.
    const Box& window() const { return window_; }

    /// Returns the width, like `key_cap`. Text wider than `room` shrinks a little, then is cut
    /// short.
    double text(std::string_view text, Vec2 at, TextStyle style, double room = kSize.x);
    double key_cap(std::string_view name, Vec2 at, const TextStyle& style);
    double width(std::string_view text, const TextStyle& style) const;
    std::vector<std::string> wrap(std::string_view text, double room, const TextStyle& style) const;
    void portrait(const Portrait& portrait, Vec2 feet, double units_a_tile);

    /// Darkens all that lies behind, from 0 to 1.
    void dim(double amount) { paint.rect(window_, faded(ink::kNight, amount)); }
    /// A plaque with cut corners and a gold line.
    void panel(const Box& box);
    /// A centred title over a rule.
    void heading(std::string_view title, Vec2 at, double room);
    void rule(Vec2 centre, double length);
    /// The bar behind whatever is selected. Its pointed ends mark it by shape as well as colour.
    void highlight(const Box& box);
    void diamond(Vec2 centre, double radius, Colour colour);
    void prompts(std::span<const Prompt> prompts);

    Painter paint;

private:
    TextStyle in_pixels(TextStyle style) const;

    sf::RenderTarget& target_;
    Box window_;
};

}  // namespace ledgehound
