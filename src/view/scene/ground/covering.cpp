#include "view/scene/ground/covering.hpp"

#include "view/scene/art/random_at.hpp"

namespace ledgehound {
namespace {

/// Calls `visit(left, right, random)` for each stretch of a gentle edge within one tile's width.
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
            visit(left, right, random_at(left));
        }
    }
}

/// A strip that follows the ground, between two depths below it.
void paint_band(Painter& painter, Vec2 left, Vec2 right, Span depth, Colour colour) {
    const Vec2 top{0, depth.low};
    const Vec2 bottom{0, depth.high};
    painter.polygon({left + top, right + top, right + bottom, left + bottom}, colour);
}

void paint_turf(Painter& painter, const Theme& theme, Vec2 left, Vec2 right, Random random) {
    const bool grass = theme.covering == Cover::Grass;
    const Colour dark = shaded(theme.cover, -0.42);
    const int tufts = std::max(1, static_cast<int>(std::lround(distance(left, right) * 4)));
    const double half = (right.x - left.x) / tufts / 2;
    for (int i = 0; i < tufts; ++i) {
        const Vec2 at = lerp(left, right, (i + 0.5) / tufts);
        const double drop = random.between(0.2, random.chance(0.25) ? 0.5 : 0.3);
        if (grass) {
            const Vec2 side = (right - left) / tufts / 2;
            const Vec2 root = at + Vec2{0, 0.17};
            painter.triangle(root - side, root + side, at + Vec2{0, drop + 0.08}, dark);
        } else {
            painter.limb(at + Vec2{0, 0.15}, at + Vec2{0, drop - 0.06}, half, half * 0.55, dark);
        }
    }
    paint_band(painter, left, right, {0.1, 0.19}, dark);
    paint_band(painter, left, right, {0, 0.11}, theme.cover);
    const Colour bright = shaded(theme.cover, 0.35);
    for (int i = 0; i < (grass ? tufts : tufts / 3); ++i) {
        const Vec2 at = lerp(left, right, random.between(0.08, 0.92));
        const Vec2 tip{random.between(-0.08, 0.1), -random.between(0.06, 0.2)};
        if (grass) {
            painter.triangle(at - Vec2{0.03, -0.03}, at + tip, at + Vec2{0.03, 0.03}, theme.cover);
        } else {
            painter.ellipse(at, {0.1, 0.05}, bright);
        }
    }
    painter.line(left, right, 0.045, bright);
}

/// One board, with a nail at each end. `gap` parts it from its neighbours.
void paint_board(Painter& painter, const Theme& theme, Vec2 left, Vec2 right, Random random,
                 double gap) {
    const Vec2 along = normalized(right - left);
    const Vec2 a = left + along * gap;
    const Vec2 b = right - along * gap;
    const Vec2 down{0, 0.2};
    const Colour wood = shaded(theme.timber, random.between(-0.14, 0.06));
    painter.polygon({left, right, right + down * 1.25, left + down * 1.25}, shaded(wood, -0.7));
    painter.polygon({a, b, b + down, a + down}, wood);
    painter.line(a + down * 0.1, b + down * 0.1, 0.06, mix(shaded(wood, 0.3), theme.rim, 0.35));
    const double grain = random.between(0.2, 0.5);
    painter.line(lerp(a, b, grain) + down * 0.65, lerp(a, b, grain + 0.3) + down * 0.65, 0.02,
                 shaded(wood, -0.3));
    for (const double end : {0.1, 0.9})
        painter.circle(lerp(a, b, end) + down * 0.6, 0.02, theme.brass);
}

/// A polished slab over a gilt moulding.
void paint_slab(Painter& painter, const Theme& theme, Vec2 left, Vec2 right, Random random) {
    const Colour marble = shaded(theme.cover, random.between(-0.16, 0));
    paint_band(painter, left, right, {0.2, 0.33}, theme.core);
    paint_band(painter, left, right, {0.18, 0.27}, shaded(theme.brass, -0.2));
    paint_band(painter, left, right, {0, 0.18}, marble);
    const double vein = random.between(0.1, 0.7);
    painter.line(lerp(left, right, vein) + Vec2{0, 0.03},
                 lerp(left, right, vein + 0.2) + Vec2{0, 0.16}, 0.02, shaded(marble, -0.25));
    painter.line(left, right, 0.045, shaded(theme.cover, 0.6));
}

void paint_prop(Painter& painter, const ThemeProp& prop, const Patch& patch, Vec2 at,
                Random random) {
    const double size = random.between(0.8, 1.15);
    const double reach = (prop.hangs ? prop.bounds.max.y : prop.bounds.min.y) * size;
    const double inward = prop.hangs ? -0.12 : 0.12;
    const double half = std::max(-prop.bounds.min.x, prop.bounds.max.x) * size;
    const Box room = Box::around(at, {half, std::abs(reach)});
    const auto hides_spikes = [&](const Edge& edge) {
        return edge.material == Material::Spikes && edge.bounds().overlaps(room);
    };
    if (std::ranges::any_of(patch.edges, hides_spikes)) return;
    for (const double x : {-half, half}) {
        if (!patch.solid_at(at + Vec2{x, inward})) return;
        for (const double part : {0.5, 1.0}) {
            if (patch.solid_at(at + Vec2{x, reach * part - inward})) return;
        }
    }
    const Within place(painter,
                       painter.frame.at(at).scaled(random.chance(0.5) ? size : -size, size));
    paint(painter, prop.drawing);
}

}  // namespace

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

void paint_covering(Painter& painter, const Theme& theme, const Patch& patch, const Box& cell) {
    for (const Edge& edge : patch.edges) {
        const bool one_way = edge.material == Material::OneWay;
        if (edge.normal.y > (one_way ? -0.1 : -kFloorLift)) continue;
        if (one_way) paint_brackets(painter, theme, edge, cell);
        each_tile(edge, cell, [&](Vec2 left, Vec2 right, Random random) {
            if (one_way || theme.covering == Cover::Timber) {
                paint_board(painter, theme, left, right, random, one_way ? 0.035 : 0.015);
            } else if (theme.covering == Cover::Marble) {
                paint_slab(painter, theme, left, right, random);
            } else {
                paint_turf(painter, theme, left, right, random);
            }
        });
    }
}

void paint_props(Painter& painter, const Theme& theme, const Patch& patch, const Box& cell) {
    for (const Edge& edge : patch.edges) {
        if (edge.material != Material::Solid || std::abs(edge.normal.y) < 0.9) continue;
        each_tile(edge, cell, [&](Vec2 left, Vec2 right, Random random) {
            double roll = random.between(0, 1);
            for (const ThemeProp& prop : theme.props) {
                if (prop.hangs != (edge.normal.y > 0)) continue;
                roll -= prop.chance;
                if (roll >= 0) continue;
                const Vec2 at = lerp(left, right, random.between(0.25, 0.75)) - edge.normal * 0.03;
                return paint_prop(painter, prop, patch, at, random);
            }
        });
    }
}

}  // namespace ledgehound
