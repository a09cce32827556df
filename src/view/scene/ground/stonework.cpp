#include "view/scene/ground/stonework.hpp"

#include "view/draw/shapes.hpp"
#include "view/scene/art/dice.hpp"

namespace ledgehound {
namespace {

constexpr double kCourse = 0.5;    ///< The height of a row of stones.
constexpr double kMortar = 0.028;  ///< Half the gap between two.
constexpr double kLitDepth = 3;
constexpr double kFloorLift = 0.55;  ///< The least upward part of a normal that gets a covering.
constexpr double kToothWidth = 1.0 / 3;
constexpr double kThinSpikes = 0.8;

bool owns(const Box& cell, Vec2 point) {
    return cell.contains(point) && point.x < cell.max.x && point.y < cell.max.y;
}

/// Calls `visit(left, right, dice)` for each stretch of a gentle edge within one tile's width.
template <typename Visit>
void each_tile(const Edge& edge, const Box& cell, const Visit& visit) {
    const Box span = edge.bounds();
    const auto at = [&](double x) {
        return lerp(edge.a, edge.b, (x - edge.a.x) / (edge.b.x - edge.a.x));
    };
    const double last = std::min(span.max.x, cell.max.x);
    for (auto x = std::lround(std::floor(std::max(span.min.x, cell.min.x))); x < last; ++x) {
        const Vec2 left = at(std::max<double>(x, span.min.x));
        const Vec2 right = at(std::min<double>(x + 1, span.max.x));
        if (right.x - left.x > 0.02 && owns(cell, lerp(left, right, 0.5))) {
            visit(left, right, dice_at(left));
        }
    }
}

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
    Random dice = dice_at(place.min);
    const double light = light_at(patch, place.centre());
    if (light < 0.1 && dice.chance(0.72)) return;
    const Colour tone =
        mix(theme.stone, dice.chance(0.5) ? theme.cover : theme.rim, dice.chance(0.3) ? 0.13 : 0);
    const Colour colour = mix(theme.core, tone, (0.12 + 0.95 * light) * dice.between(0.72, 1));

    const auto [low, high] = place.grown(-kMortar);
    const auto chip = [&] { return dice.between(0.03, 0.1); };
    const std::array c{chip(), chip(), chip(), chip()};
    const Polygon stone{{low.x, low.y + c[0]},  {low.x + c[0], low.y},   {high.x - c[1], low.y},
                        {high.x, low.y + c[1]}, {high.x, high.y - c[2]}, {high.x - c[2], high.y},
                        {low.x + c[3], high.y}, {low.x, high.y - c[3]}};
    patch.inlay(painter, stone, colour);
    if (light < 0.35) return;
    patch.inlay(painter, corners({stone[1], stone[2] + Vec2{0, 0.045}}),
                mix(colour, theme.rim, 0.25 * light));
}

void paint_turf(Painter& painter, const Theme& theme, Vec2 left, Vec2 right, Random dice) {
    const bool grass = theme.covering == Cover::Grass;
    const Colour dark = shaded(theme.cover, -0.42);
    const int tufts = std::max(1, static_cast<int>(std::lround(distance(left, right) * 4)));
    const double half = (right.x - left.x) / tufts / 2;
    for (int i = 0; i < tufts; ++i) {
        const Vec2 at = lerp(left, right, (i + 0.5) / tufts);
        const double drop = dice.between(0.2, dice.chance(0.25) ? 0.5 : 0.3);
        if (grass) {
            const Vec2 side = (right - left) / tufts / 2;
            const Vec2 root = at + Vec2{0, 0.17};
            painter.triangle(root - side, root + side, at + Vec2{0, drop + 0.08}, dark);
        } else {
            painter.limb(at + Vec2{0, 0.15}, at + Vec2{0, drop - 0.06}, half, half * 0.55, dark);
        }
    }
    const auto band = [&](double top, double bottom, Colour colour) {
        painter.polygon({left + Vec2{0, top}, right + Vec2{0, top}, right + Vec2{0, bottom},
                         left + Vec2{0, bottom}},
                        colour);
    };
    band(0.1, 0.19, dark);
    band(0, 0.11, theme.cover);
    const Colour bright = shaded(theme.cover, 0.35);
    for (int i = 0; i < (grass ? tufts : tufts / 3); ++i) {
        const Vec2 at = lerp(left, right, dice.between(0.08, 0.92));
        const Vec2 tip{dice.between(-0.08, 0.1), -dice.between(0.06, 0.2)};
        if (grass) {
            painter.triangle(at - Vec2{0.03, -0.03}, at + tip, at + Vec2{0.03, 0.03}, theme.cover);
        } else {
            painter.ellipse(at, {0.1, 0.05}, bright);
        }
    }
    painter.line(left, right, 0.045, bright);
}

/// One board, with a nail at each end. `gap` parts it from its neighbours.
void paint_board(Painter& painter, const Theme& theme, Vec2 left, Vec2 right, Random dice,
                 double gap) {
    const Vec2 along = normalized(right - left);
    const Vec2 a = left + along * gap;
    const Vec2 b = right - along * gap;
    const Vec2 down{0, 0.2};
    const Colour wood = shaded(theme.timber, dice.between(-0.14, 0.06));
    painter.polygon({left, right, right + down * 1.25, left + down * 1.25}, shaded(wood, -0.7));
    painter.polygon({a, b, b + down, a + down}, wood);
    painter.line(a + down * 0.1, b + down * 0.1, 0.06, mix(shaded(wood, 0.3), theme.rim, 0.35));
    const double grain = dice.between(0.2, 0.5);
    painter.line(lerp(a, b, grain) + down * 0.65, lerp(a, b, grain + 0.3) + down * 0.65, 0.02,
                 shaded(wood, -0.3));
    for (const double end : {0.1, 0.9})
        painter.circle(lerp(a, b, end) + down * 0.6, 0.02, theme.brass);
}

/// Struts under the ends of a one-way, so that it is seen to be open from below.
void paint_brackets(Painter& painter, const Theme& theme, const Edge& edge, const Box& cell) {
    if (distance(edge.a, edge.b) < 0.9) return;
    const Vec2 along = normalized(edge.b - edge.a);
    for (const auto& [end, inward] : {std::pair{edge.a, along}, std::pair{edge.b, -along}}) {
        if (!owns(cell, end + inward * 0.2)) continue;
        const Vec2 top = end + inward * 0.16 + Vec2{0, 0.2};
        const Colour wood = shaded(theme.timber, -0.4);
        painter.line(top + Vec2{0, 0.27}, top + inward * 0.32, 0.06, wood);
        painter.line(top, top + Vec2{0, 0.36}, 0.09, wood);
    }
}

void paint_prop(Painter& painter, const Prop& prop, const Patch& patch, Vec2 at, Random dice) {
    const double size = dice.between(0.8, 1.15);
    const double reach = (prop.hangs ? prop.bounds.max.y : prop.bounds.min.y) * size;
    const double inward = prop.hangs ? -0.12 : 0.12;
    const double half = std::max(-prop.bounds.min.x, prop.bounds.max.x) * size;
    for (const double x : {-half, half}) {
        if (!patch.solid_at(at + Vec2{x, inward})) return;
        for (const double part : {0.5, 1.0}) {
            if (patch.solid_at(at + Vec2{x, reach * part - inward})) return;
        }
    }
    const Within place(painter, painter.frame.at(at).scaled(dice.chance(0.5) ? size : -size, size));
    paint(painter, prop.drawing);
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
        painter.triangle(root - half * 1.1, tip + normalized(point) * 0.07, root + half * 1.1,
                         ink::kNight);
        painter.triangle(root - half * 0.75, tip, root + half * 0.75, rgb(0x8f93b0));
        painter.triangle(root, tip, root + half * 0.75, rgb(0xf2eef2));
        painter.triangle(lerp(tip, root - half * 0.75, 0.33), tip,
                         lerp(tip, root + half * 0.75, 0.42), ink::kBlood);
        painter.line(root - half + point * 0.06, root + half + point * 0.06, 0.1, theme.iron);
    }
}

}  // namespace

void paint_masonry(Painter& painter, const Theme& theme, const Patch& patch, const Box& cell) {
    if (patch.parts.empty()) return;
    for (auto row = std::lround(cell.min.y / kCourse); row * kCourse < cell.max.y; ++row) {
        const double y = row * kCourse;
        const auto joint = [&](long column) {
            const double x = column + (row % 2 == 0 ? 0 : 0.5);
            return x + dice_at({x, y}).between(-0.2, 0.2);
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
        // The light is above and to the right.
        Colour colour = mix(theme.stone, theme.rim, 0.35 + 0.45 * dot(edge.normal, {0.9, -0.5}));
        if (edge.normal.y < -kFloorLift) colour = theme.cover;
        if (edge.material == Material::OneWay) colour = theme.timber;
        if (edge.material == Material::Spikes) colour = ink::kBlood;
        const Vec2 inset = edge.normal * -0.02;
        painter.line(lerp(edge.a, edge.b, part.low) + inset,
                     lerp(edge.a, edge.b, part.high) + inset, width, colour);
    }
}

void paint_covering(Painter& painter, const Theme& theme, const Patch& patch, const Box& cell) {
    for (const Edge& edge : patch.edges) {
        const bool one_way = edge.material == Material::OneWay;
        if (edge.normal.y > (one_way ? -0.1 : -kFloorLift)) continue;
        if (one_way) paint_brackets(painter, theme, edge, cell);
        each_tile(edge, cell, [&](Vec2 left, Vec2 right, Random dice) {
            if (one_way || theme.covering == Cover::Timber) {
                paint_board(painter, theme, left, right, dice, one_way ? 0.035 : 0.015);
            } else {
                paint_turf(painter, theme, left, right, dice);
            }
        });
    }
}

void paint_props(Painter& painter, const Theme& theme, const Patch& patch, const Box& cell) {
    for (const Edge& edge : patch.edges) {
        if (edge.material != Material::Solid || std::abs(edge.normal.y) < 0.9) continue;
        each_tile(edge, cell, [&](Vec2 left, Vec2 right, Random dice) {
            double roll = dice.between(0, 1);
            for (const Prop& prop : theme.props) {
                if (prop.hangs != (edge.normal.y > 0)) continue;
                roll -= prop.chance;
                if (roll >= 0) continue;
                const Vec2 at = lerp(left, right, dice.between(0.25, 0.75)) - edge.normal * 0.03;
                return paint_prop(painter, prop, patch, at, dice);
            }
        });
    }
}

void paint_spikes(Painter& painter, const Theme& theme, const Polygon& piece, const Patch& patch,
                  const Box& cell) {
    const Box box = bounds_of(piece);
    const Vec2 size = box.size();
    const bool upright = piece.size() == 4 && signed_area(piece) > 0.99 * size.x * size.y;
    if (upright && std::min(size.x, size.y) <= kThinSpikes) {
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
