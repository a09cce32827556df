#include "view/scene/ground/mechanism_body.hpp"

#include "physics/outline.hpp"
#include "view/draw/shapes.hpp"
#include "view/scene/art/random_at.hpp"
#include "view/scene/ground/covering.hpp"
#include "view/scene/ground/stonework.hpp"
#include "view/scene/ground/treads.hpp"

namespace ledgehound {
namespace {

constexpr double kMostDetail = 120;  ///< A piece more tiles across than this is left plain.

/// Calls `visit` with the box of each cell in a grid of about `step` that fits `box` exactly.
template <typename Visit>
void each_cell(const Box& box, Vec2 step, const Visit& visit) {
    if (length(box.size()) > kMostDetail) return;
    const long columns = std::max(std::lround(box.size().x / step.x), 1L);
    const long rows = std::max(std::lround(box.size().y / step.y), 1L);
    const Vec2 size{box.size().x / columns, box.size().y / rows};
    for (long i = 0; i < columns * rows; ++i) {
        const auto [row, column] = std::ldiv(i, columns);
        const Vec2 corner = box.min + Vec2{size.x * column, size.y * row};
        visit(Box{corner, corner + size});
    }
}

void paint_timber(Painter& painter, const Theme& theme, const Polygon& shape, const Patch& patch) {
    painter.polygon(shape, shaded(theme.timber, -0.6));
    each_cell(bounds_of(shape), {0.5, 1.5}, [&](const Box& board) {
        const double shade = random_at(board.min).between(-0.25, 0);
        patch.inlay(painter, corners(board.grown(-0.02)), shaded(theme.timber, shade));
    });
    painter.outline(shape, 0.07, theme.brass);
}

void paint_crystal(Painter& painter, const Polygon& shape, const Patch& patch) {
    painter.polygon(shape, rgb(0x2a8ca0));
    each_cell(bounds_of(shape), {0.5, 0.5}, [&](const Box& cell) {
        const Polygon c = corners(cell);
        patch.inlay(painter, {c[0], c[1], cell.centre()}, rgb(0x7fe8e0));
        patch.inlay(painter, {c[1], c[2], cell.centre()}, rgb(0x48bcc4));
        patch.inlay(painter, {c[2], c[3], cell.centre()}, rgb(0x1f6c8c));
    });
    painter.outline(shape, 0.06, rgb(0xd8fff6));
}

void paint_rubble(Painter& painter, const Polygon& shape, const Patch& patch) {
    painter.polygon(shape, shaded(kRubble, -0.75));
    each_cell(bounds_of(shape), {0.55, 0.5}, [&](const Box& cell) {
        Random random = random_at(cell.min);
        const Polygon c = corners(cell.grown(-0.025));
        const Vec2 top = lerp(c[0], c[1], random.between(0.2, 0.8));
        const Vec2 side = lerp(c[2], c[1], random.between(0.1, 0.6));
        const Vec2 crack{0.04, 0};
        const Colour colour = shaded(kRubble, random.between(-0.2, 0.1));
        patch.inlay(painter,
                    {c[0], top, side - crack, c[2] - crack * 3, lerp(c[3], c[2], 0.2),
                     lerp(c[3], c[0], 0.3)},
                    colour);
        patch.inlay(painter, {top + crack, c[1], side - Vec2{0, 0.05}}, shaded(colour, 0.2));
    });
}

void paint_iron(Painter& painter, const Theme& theme, const Polygon& shape, const Patch& patch) {
    painter.polygon(shape, shaded(theme.iron, -0.25));
    const Box box = bounds_of(shape);
    each_cell(box, {0.7, 0.7}, [&](const Box& plate) {
        const Polygon c = corners(plate.grown(-0.03));
        patch.inlay(painter, c, shaded(theme.iron, 0.08));
        patch.inlay(painter, {c[0], c[1], plate.centre()}, shaded(theme.iron, 0.32));
        patch.inlay(painter, {c[2], c[3], plate.centre()}, shaded(theme.iron, -0.3));
        patch.inlay(painter, star(plate.centre(), 0.09, 0.09, 2), theme.brass);
    });
    painter.outline(shape, 0.06, shaded(theme.brass, -0.15));
}

}  // namespace

void paint_mechanism_body(Painter& painter, const Theme& theme, const Piece& piece) {
    // Every member is named, so that a new one does not compile until it is drawn.
    const auto& [material, shape, move, spin, blink, crumble, door, spring, conveyor] = piece;
    const Box box = bounds_of(shape);
    // `Treads` draws those two.
    const bool has_tread = spring > 0 || conveyor != 0;
    if (has_tread && !blink && !crumble && box.size().y < Treads::kDepth + kSlop) return;
    const Patch patch{convex_parts(shape), edges_of(piece)};
    Colour contour = ink::kNight;
    switch (material) {
        case Material::Spikes:
            if (length(box.size()) <= kMostDetail) {
                return paint_spikes(painter, theme, shape, {}, box.grown(1));
            }
            contour = ink::kBlood;
            break;
        case Material::OneWay:
            if (spin == 0) {
                const Within underside(painter, Vec2{0, std::clamp(box.size().y - 0.2, 0.0, 0.4)});
                for (const Edge& edge : patch.edges)
                    paint_brackets(painter, theme, edge, box.grown(1));
            }
            break;
        case Material::Solid:
        case Material::Ladder:  // Never a mechanism.
            break;
    }
    painter.outline(shape, 0.13, contour);
    if (blink) return paint_crystal(painter, shape, patch);
    if (crumble) return paint_rubble(painter, shape, patch);
    if (has_tread || (door && box.size().y > box.size().x))
        return paint_iron(painter, theme, shape, patch);
    paint_timber(painter, theme, shape, patch);
}

}  // namespace ledgehound
