#include "view/ui/canvas.hpp"

namespace ledgehound {
namespace {

Frame sheet_in(Vec2 window) {
    const double scale = std::max(interface_scale(window), 0.01);
    return Frame{}.at((window - Canvas::kSize * scale) / 2).scaled(scale);
}

Polygon cut_corners(const Box& box, double cut) {
    const auto [left, top] = box.min;
    const auto [right, bottom] = box.max;
    return {{left + cut, top},     {right - cut, top},    {right, top + cut},
            {right, bottom - cut}, {right - cut, bottom}, {left + cut, bottom},
            {left, bottom - cut},  {left, top + cut}};
}

}  // namespace

Vec2 Canvas::from_pixel(Vec2 pixel, Vec2 window) {
    const Frame sheet = sheet_in(window);
    return (pixel - sheet.origin) / sheet.scale();
}

Canvas::Canvas(sf::RenderTarget& target) : target_(target) {
    const Vec2 size = use_pixels(target);
    paint.frame = sheet_in(size);
    window_ = {from_pixel({}, size), from_pixel(size, size)};
}

sf::RenderTarget& Canvas::target() {
    paint.flush(target_);
    return target_;
}

TextStyle Canvas::in_pixels(TextStyle style) const {
    style.size *= paint.frame.scale();
    style.colour = faded(style.colour, paint.opacity);
    return style;
}

double Canvas::width(std::string_view text, const TextStyle& style) const {
    return text_width(text, in_pixels(style)) / paint.frame.scale();
}

std::vector<std::string> Canvas::wrap(std::string_view text, double room,
                                      const TextStyle& style) const {
    return wrapped(text, room * paint.frame.scale(), in_pixels(style));
}

double Canvas::text(std::string_view text, Vec2 at, TextStyle style, double room) {
    const double smallest = 0.75 * style.size;
    while (style.size > smallest && width(text, style) > room) style.size *= 0.95;
    std::string shown(text);
    std::size_t end = text.size();
    while (end > 0 && width(shown, style) > room) {
        end = end * 9 / 10;
        // Cut between UTF-8 characters, never inside one.
        while (end > 0 && (text[end] & 0xC0) == 0x80) --end;
        shown = std::string(text.substr(0, end)) + "…";
    }
    return draw_text(target(), shown, paint.frame(at), in_pixels(style)) / paint.frame.scale();
}

double Canvas::key_cap(std::string_view name, Vec2 at, const TextStyle& style) {
    return draw_key_cap(target(), name, paint.frame(at), in_pixels(style)) / paint.frame.scale();
}

void Canvas::portrait(const Portrait& portrait, Vec2 feet, double units_a_tile) {
    draw_portrait(target(), portrait, paint.frame(feet), units_a_tile * paint.frame.scale());
}

void Canvas::panel(const Box& box) {
    paint.polygon(cut_corners(box, 18), faded(ink::kPanel, 0.96));
    paint.outline(cut_corners(box, 18), 3, ink::kNight);
    paint.outline(cut_corners(box.grown(-7), 14), 1.3, faded(ink::kGold, 0.5));
}

void Canvas::heading(std::string_view title, Vec2 at, double room) {
    text(title, at, {40, ink::kPaper, Align::Centre, Face::Display}, room);
    rule(at + Vec2{0, 35}, std::min(room, 340.0));
}

void Canvas::rule(Vec2 centre, double length) {
    for (const double side : {-1, 1}) {
        paint.triangle(centre + Vec2{side * 12, -1.3}, centre + Vec2{side * length / 2, 0},
                       centre + Vec2{side * 12, 1.3}, faded(ink::kGold, 0.75));
    }
    diamond(centre, 5, ink::kGold);
}

void Canvas::highlight(const Box& box) {
    paint.polygon(cut_corners(box, box.half().y - 0.5), ink::kGold);
}

void Canvas::diamond(Vec2 centre, double radius, Colour colour) {
    paint.polygon({centre + Vec2{0, -radius}, centre + Vec2{radius, 0}, centre + Vec2{0, radius},
                   centre + Vec2{-radius, 0}},
                  colour);
}

void Canvas::prompts(std::span<const Prompt> prompts) {
    Vec2 at = window_.max - Vec2{28, 26};
    const TextStyle style{.size = 17, .align = Align::Right, .outlined = true};
    for (std::size_t i = prompts.size(); i-- > 0;) {
        at.x -= text(prompts[i].action, at, style) + 8;
        at.x -= key_cap(prompts[i].key, at, style) + 22;
    }
}

}  // namespace ledgehound
