#include "view/scene/art/drawing.hpp"

#include <charconv>

#include "level/document.hpp"
#include "level/spelling.hpp"
#include "view/draw/shapes.hpp"

namespace ledgehound {
namespace {

constexpr Span kCoordinates{-100, 100};
constexpr std::size_t kMostShapePoints = 256;
constexpr std::size_t kMostShapes = 2048;  ///< In a drawing, copies included.

/// A flat list of x and y, with at least `least` pairs.
Polygon read_pairs(const Node& node, std::size_t least) {
    const Items items = node.items(2 * kMostShapePoints);
    Polygon pairs;
    for (std::size_t i = 1; i < items.size(); i += 2) {
        pairs.push_back({items[i - 1].number(kCoordinates), items[i].number(kCoordinates)});
    }
    if (pairs.size() < least || items.size() % 2 != 0) {
        node.error("expected at least " + std::to_string(least) + " pairs of numbers");
        pairs.resize(least);
    }
    return pairs;
}

/// A pointed arch that fills the box.
Polygon arch(Vec2 corner, Vec2 size) {
    constexpr int kSteps = 5;
    const double spring = size.x * std::sin(kPi / 3);
    Polygon shape{corner + Vec2{0, size.y}};
    for (int i = 0; i <= kSteps; ++i) {
        shape.push_back(corner + Vec2{size.x, spring} +
                        rotated({-size.x, 0}, kPi / 3 * i / kSteps));
    }
    for (int i = kSteps; i >= 0; --i) {
        shape.push_back({2 * corner.x + size.x - shape[i].x, shape[i].y});
    }
    return shape;
}

Shape read_outline(const Node& node) {
    using enum Shape::Kind;
    if (const Node list = node["rect"]) {
        const auto pairs = read_pairs(list, 2);
        return {Area, corners({pairs[0], pairs[0] + pairs[1]})};
    }
    if (const Node list = node["arch"]) {
        const auto pairs = read_pairs(list, 2);
        return {Area, arch(pairs[0], pairs[1])};
    }
    if (const Node list = node["ellipse"]) {
        const auto pairs = read_pairs(list, 2);
        return {Ellipse, {pairs[0]}, pairs[1]};
    }
    if (const Node list = node["limb"]) {
        const auto pairs = read_pairs(list, 3);
        return {Limb, {pairs[0], pairs[1]}, pairs[2]};
    }
    const Vec2 width{node["width"].number({0, 100}, 0.05), 0};
    if (const Node list = node["line"]) return {Line, read_pairs(list, 2), width};
    if (const Node list = node["glow"]) return {Glow, read_pairs(list, 1), width / 2};
    const Node list = node.required("polygon", "it, or rect, arch, ellipse, limb, line or glow");
    return {Area, read_pairs(list, 3)};
}

/// Adds `count` - 1 copies of each shape, with `move` applied once more to each copy.
template <typename Move>
void multiply(Drawing& shapes, int count, const Move& move) {
    const std::size_t originals = shapes.size();
    for (std::size_t i = 0; i < originals * (count - 1); ++i) {
        Shape copy = shapes[i];
        for (Vec2& point : copy.points) point = move(point);
        shapes.push_back(std::move(copy));
    }
}

Drawing read_shape(const Node& node, const Palette& palette) {
    if (!node.object({"polygon", "rect", "arch", "ellipse", "limb", "line", "glow", "width", "fill",
                      "shade", "opacity", "repeat", "step", "around", "mirror"})) {
        return {};
    }
    Drawing shapes{read_outline(node)};
    const Colour fill = read_colour(node.required("fill", "a colour"), palette);
    shapes[0].colour =
        faded(shaded(fill, node["shade"].number({-1, 1})), node["opacity"].number({0, 1}, 1));

    const Vec2 step = node["step"].point();
    const Vec2 hub = node["around"].point();
    const int count = node["repeat"].whole({1, 64}, 1);
    const double turn = node["around"] ? 2 * kPi / count : 0;
    multiply(shapes, count, [&](Vec2 point) { return hub + rotated(point - hub, turn) + step; });
    multiply(shapes, node["mirror"].flag() ? 2 : 1, [](Vec2 p) { return Vec2{-p.x, p.y}; });
    return shapes;
}

}  // namespace

Palette read_palette(const Node& node, Palette palette) {
    for (const auto& [name, value] : node.members()) palette[name] = read_colour(value, palette);
    return palette;
}

Colour read_colour(const Node& node, const Palette& palette) {
    if (!node) return Colour::Black;
    const std::string text = lower_case(node.text());
    if (const auto named = palette.find(text); named != palette.end()) return named->second;
    sf::Uint32 hex = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], end, hex, 16).ptr != end) {
        node.error("expected \"#rrggbb\" or a name in the palette, found " + in_quotes(text));
    }
    return rgb(hex);
}

Drawing read_drawing(const Node& node, const Palette& palette) {
    Drawing drawing;
    for (const Node& item : node.items()) {
        for (Shape& shape : read_shape(item, palette)) drawing.push_back(std::move(shape));
        if (drawing.size() <= kMostShapes) continue;
        node.error("over the limit of " + std::to_string(kMostShapes) + " shapes, copies included");
        return {};
    }
    return drawing;
}

void paint(Painter& painter, const Drawing& drawing) {
    for (const auto& [kind, points, size, colour] : drawing) {
        switch (kind) {
            case Shape::Kind::Area:
                painter.polygon(points, colour);
                break;
            case Shape::Kind::Ellipse:
                painter.ellipse(points[0], size, colour);
                break;
            case Shape::Kind::Limb:
                painter.limb(points[0], points[1], size.x, size.y, colour);
                break;
            case Shape::Kind::Line:
                painter.path(points, size.x, colour);
                break;
            case Shape::Kind::Glow:
                if (painter.swell == 0) painter.glow(points[0], size.x, colour);
                break;
        }
    }
}

Box bounds_of(const Drawing& drawing) {
    std::optional<Box> all;
    for (const Shape& shape : drawing) {
        if (shape.kind == Shape::Kind::Glow) continue;
        const Box box = bounds_of(shape.points).grown(shape.size);
        all = all.value_or(box).joined(box);
    }
    return all.value_or(Box{});
}

}  // namespace ledgehound
