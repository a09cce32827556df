#include "view/scene/ground/stonework.hpp"

#include "view/draw/shapes.hpp"
#include "view/scene/art/random_at.hpp"

namespace ledgehound {
namespace {

constexpr double kCourse = 0.5;    ///< The height of a row of stones.
constexpr double kMortar = 0.028;  ///< Half the gap between two.
constexpr double kLitDepth = 3;
constexpr double kToothWidth = 1.0 / 3;
constexpr double kThinSpikes = 0.8;

/// From 1 at the surface to 0 deep down. Light reaches farthest below a floor.
double light_at(const Patch& patch, Vec2 point) {
    double depth = kLitDepth;
    for (const Edge& edge : patch.edges) {
        if (edge.material != Material::Solid) continue;
        const double away = distance(point, nearest_on_segment(point, edge.a, edge.b));
        depth = std::min(depth, edge.normal.y < -kFloorLift ? away : 0.45 + away * 1.3);
    }
    return 1 - depth / kLitDepth;
}

void paint_stone(Painter& painter, const Theme& theme, const Patch& patch, const Box& place) {
    Random random = random_at(place.min);
    const double light = light_at(patch, place.centre());
    // They thin out, to show the strata if there are any.
    const bool bare = theme.depths.strata.empty();
    if (bare ? light < 0.1 && random.chance(0.72) : light < random.between(0.15, 0.45)) return;
    const Colour tone = mix(theme.stone, random.chance(0.5) ? theme.cover : theme.rim,
                            random.chance(0.3) ? 0.13 : 0);
    const Colour colour = mix(theme.core, tone, (0.12 + 0.95 * light) * random.between(0.72, 1));

    const auto [low, high] = place.grown(-kMortar);
    const auto chip = [&] { return random.between(0.03, 0.1); };
    const std::array c{chip(), chip(), chip(), chip()};
    const Polygon stone{{low.x, low.y + c[0]},  {low.x + c[0], low.y},   {high.x - c[1], low.y},
                        {high.x, low.y + c[1]}, {high.x, high.y - c[2]}, {high.x - c[2], high.y},
                        {low.x + c[3], high.y}, {low.x, high.y - c[3]}};
    patch.inlay(painter, stone, colour);
    if (light < 0.35) return;
    patch.inlay(painter, corners({stone[1], stone[2] + Vec2{0, 0.045}}),
                mix(colour, theme.rim, 0.25 * light));
}

/// A row of teeth standing on a-b, each reaching `point` beyond its root.
void paint_teeth(Painter& painter, const Theme& theme, Vec2 a, Vec2 b, Vec2 point,
                 const Box& cell) {
    const double count = std::max(std::round(distance(a, b) / kToothWidth), 1.0);
    const Span near = clipped(a, b, cell.grown(1));
    const Vec2 half = (b - a) / count / 2;
    for (auto i = std::lround(near.low * count); i < near.high * count; ++i) {
        const Vec2 root = lerp(a, b, (i + 0.5) / count);
        if (!owns(cell, root + point * 0.01)) continue;
        const Vec2 tip = root + point * (i % 2 == 0 ? 1.15 : 0.92);
        const Vec2 side = half * 0.72;
        painter.triangle(root - half, tip + normalized(point) * 0.05, root + half, ink::kNight);
        painter.triangle(root - side, tip, root + side, rgb(0x767c9c));
        painter.triangle(root, tip, root + side, rgb(0xdfe4f2));
        painter.blend({tip, ink::kBlood}, {lerp(tip, root - side, 0.6), faded(ink::kBlood, 0)},
                      {lerp(tip, root + side, 0.6), faded(ink::kBlood, 0)});
        painter.line(root - half + point * 0.06, root + half + point * 0.06, 0.1, theme.iron);
    }
}

Colour rim_colour(const Theme& theme, const Edge& edge) {
    switch (edge.material) {
        case Material::OneWay:
        case Material::Ladder:  // It has no edges but a one-way top.
            return theme.timber;
        case Material::Spikes:
            return ink::kBlood;
        case Material::Solid:
            break;
    }
    if (edge.normal.y < -kFloorLift) return theme.cover;
    // The light is above and to the right.
    return mix(theme.stone, theme.rim, 0.35 + 0.45 * dot(edge.normal, {0.9, -0.5}));
}

}  // namespace

void paint_masonry(Painter& painter, const Theme& theme, const Patch& patch, const Box& cell) {
    if (patch.parts.empty()) return;
    for (auto row = std::lround(cell.min.y / kCourse); row * kCourse < cell.max.y; ++row) {
        const double y = row * kCourse;
        const auto joint = [&](long column) {
            const double x = column + (row % 2 == 0 ? 0 : 0.5);
            return x + random_at({x, y}).between(-0.2, 0.2);
        };
        for (auto column = std::lround(cell.min.x); column < cell.max.x; ++column) {
            paint_stone(painter, theme, patch,
                        {{joint(column), y}, {joint(column + 1), y + kCourse}});
        }
    }
}

void paint_rims(Painter& painter, const Theme& theme, const Patch& patch, const Box& cell) {
    const double width = std::max(0.06, 1.2 / painter.frame.scale());
    for (const Edge& edge : patch.edges) {
        const Span part = clipped(edge.a, edge.b, cell);
        if (part.size() <= 0) continue;
        const Colour colour = rim_colour(theme, edge);
        const Vec2 inset = edge.normal * -0.02;
        painter.line(lerp(edge.a, edge.b, part.low) + inset,
                     lerp(edge.a, edge.b, part.high) + inset, width, colour);
    }
}

void paint_spikes(Painter& painter, const Theme& theme, const Polygon& piece, const Patch& patch,
                  const Box& cell) {
    const Box box = bounds_of(piece);
    const Vec2 size = box.size();
    const bool rectangular = piece.size() == 4 && signed_area(piece) > 0.99 * size.x * size.y;
    if (rectangular && std::min(size.x, size.y) <= kThinSpikes) {
        const Vec2 across = size.x >= size.y ? Vec2{0, -size.y} : Vec2{size.x, 0};
        const Vec2 along = size.x >= size.y ? Vec2{size.x / 2, 0} : Vec2{0, size.y / 2};
        const Vec2 here = nearest_on_segment(cell.centre(), box.centre() - along * 0.99,
                                             box.centre() + along * 0.99);
        const bool flipped =
            patch.solid_at(here + across * 0.6) && !patch.solid_at(here - across * 0.6);
        const Vec2 point = flipped ? -across : across;
        const Vec2 root = box.centre() - point / 2;
        return paint_teeth(painter, theme, root - along, root + along, point, cell);
    }
    Patch{convex_parts(piece)}.inlay(painter, corners(cell), shaded(theme.iron, -0.5));
    for (std::size_t i = 0; i < piece.size(); ++i) {
        const Edge side = make_edge(piece[i], piece[(i + 1) % piece.size()], Material::Spikes);
        const Vec2 sunk = side.normal * -0.12;
        paint_teeth(painter, theme, side.a + sunk, side.b + sunk, side.normal * 0.34, cell);
    }
}

}  // namespace ledgehound
