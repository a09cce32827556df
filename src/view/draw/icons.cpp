#include "view/draw/icons.hpp"

namespace ledgehound {
namespace {

Polygon heart_shape() {
    Polygon shape{{0, 0.46}};
    for (int i = 0; i <= 7; ++i) {
        shape.push_back(Vec2{-0.22, -0.14} + rotated({0.26, 0}, radians(138 + i * 27)));
    }
    for (int i = 7; i >= 1; --i) shape.push_back({-shape[i].x, shape[i].y});
    return shape;
}

void paint_socket(Painter& painter, const Polygon& shape) {
    painter.polygon(shape, faded(ink::kNight, 0.6));
    painter.outline(shape, 0.06, faded(ink::kPaper, 0.5));
}

}  // namespace

void paint_heart(Painter& painter, Vec2 centre, double size, bool held) {
    static const Polygon shape = heart_shape();
    const Within local(painter, painter.frame.at(centre).scaled(size));
    if (!held) return paint_socket(painter, shape);
    painter.outline(shape, 0.14, rgb(0x3a0d22));
    painter.polygon(shape, ink::kBlood);
    painter.limb({-0.31, -0.14}, {-0.21, -0.25}, 0.04, 0.055, rgb(0xffd0c8));
}

void paint_relic(Painter& painter, Vec2 centre, double size, bool held) {
    static const Polygon gem{{-0.26, -0.38}, {0.26, -0.38}, {0.48, -0.1}, {0, 0.48}, {-0.48, -0.1}};
    const Within local(painter, painter.frame.at(centre).scaled(size));
    if (!held) return paint_socket(painter, gem);
    const Vec2 left{-0.18, -0.1};
    const Vec2 right{0.18, -0.1};
    painter.outline(gem, 0.13, rgb(0x0c2c3c));
    painter.polygon(gem, rgb(0x2cb8c0));
    painter.triangle(left, right, gem[3], ink::kSpirit);
    painter.triangle(right, gem[2], gem[3], rgb(0x1c86a4));
    painter.polygon({gem[0], gem[1], gem[2], gem[4]}, rgb(0x9cf6e6));
    painter.triangle(left, {0, -0.38}, right, rgb(0xf0fffa));
}

void paint_claws(Painter& painter, Vec2 centre, double size) {
    static const Polygon talon{{-0.09, 0.12}, {-0.1, -0.16}, {-0.01, -0.39}, {0.2, -0.54},
                               {0.09, -0.33}, {0.06, -0.14}, {0.09, 0.12}};
    static const Polygon cuff{{-0.36, 0.08}, {0.34, 0.08}, {0.24, 0.46}, {-0.26, 0.46}};
    const Within local(painter, painter.frame.at(centre).scaled(size));
    const auto part = [&](const Polygon& shape, Colour colour) {
        painter.outline(shape, 0.11, ink::kNight);
        painter.polygon(shape, colour);
    };
    for (const double place : {-1, 0, 1}) {
        const Within finger(painter, painter.frame.at({place * 0.23, 0}).turned(place * 0.2));
        part(talon, rgb(0xe8f0fa));
    }
    part(cuff, rgb(0xb8683a));
    painter.limb({-0.29, 0.15}, {0.27, 0.15}, 0.07, 0.07, ink::kGold);
}

void paint_key(Painter& painter, Vec2 centre, double size, Colour colour) {
    const Within local(painter, painter.frame.at(centre).scaled(size));
    for (const auto& [rim, fill] : {std::pair{0.06, ink::kNight}, std::pair{0.0, colour}}) {
        painter.ring({0, -0.28}, 0.17, 0.11 + 2 * rim, fill);
        painter.limb({0, -0.08}, {0, 0.45}, 0.055 + rim, 0.055 + rim, fill);
        for (const double y : {0.24, 0.42})
            painter.limb({0, y}, {0.19, y}, 0.045 + rim, 0.045 + rim, fill);
    }
}

void paint_lock(Painter& painter, Vec2 centre, double size, Colour colour) {
    const Within local(painter, painter.frame.at(centre).scaled(size));
    for (const auto& [rim, fill] : {std::pair{0.07, ink::kNight}, std::pair{0.0, colour}}) {
        painter.ring({0, -0.2}, 0.24, 0.11 + 2 * rim, fill);
        painter.rounded(Box{{-0.4, -0.12}, {0.4, 0.46}}.grown(rim), 0.1 + rim, fill);
    }
    painter.circle({0, 0.1}, 0.1, ink::kNight);
    painter.triangle({0, 0.05}, {0.08, 0.35}, {-0.08, 0.35}, ink::kNight);
}

void paint_alarm_bell(Painter& painter, Vec2 centre, double size, Colour colour) {
    static const Polygon shape{{0, -0.46},   {0.2, -0.36},   {0.27, -0.14},
                               {0.3, 0.12},  {0.46, 0.3},    {-0.46, 0.3},
                               {-0.3, 0.12}, {-0.27, -0.14}, {-0.2, -0.36}};
    const Within local(painter, painter.frame.at(centre).scaled(size));
    painter.circle({0, 0.37}, 0.17, ink::kNight);
    painter.outline(shape, 0.14, ink::kNight);
    painter.circle({0, 0.37}, 0.1, ink::kPaper);
    painter.polygon(shape, colour);
}

void paint_coin(Painter& painter, Vec2 centre, double size, double spin) {
    const double width = 0.2 + 0.8 * std::abs(std::cos(spin));
    const Within local(painter, painter.frame.at(centre).scaled(size * width, size));
    painter.circle({}, 0.5, rgb(0x8c4a1c));
    painter.circle({0, -0.02}, 0.42, ink::kGold);
    painter.polygon({{0, -0.3}, {0.19, -0.02}, {0, 0.26}, {-0.19, -0.02}}, rgb(0xd98a2b));
}

void paint_skull(Painter& painter, Vec2 centre, double size, Colour colour) {
    const Within local(painter, painter.frame.at(centre).scaled(size));
    const Colour hollow = shaded(colour, -0.8);
    painter.ellipse({0, -0.1}, {0.45, 0.38}, colour);
    painter.polygon({{-0.27, 0.1}, {0.27, 0.1}, {0.22, 0.46}, {-0.22, 0.46}}, colour);
    for (const double side : {-1, 1}) {
        painter.circle({side * 0.19, -0.03}, 0.115, hollow);
        painter.rect(Box::around({side * 0.08, 0.39}, {0.025, 0.08}), hollow);
    }
    painter.triangle({0, 0.1}, {0.05, 0.2}, {-0.05, 0.2}, hollow);
}

}  // namespace ledgehound
