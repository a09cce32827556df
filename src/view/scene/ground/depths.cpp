#include "view/scene/ground/depths.hpp"

#include "view/draw/shapes.hpp"
#include "view/scene/art/random_at.hpp"

namespace ledgehound {
namespace {

constexpr double kBlockJoint = 0.04;  ///< Half the gap between two blocks.
constexpr double kBlockWidth = 2;
/// One buried thing at most lies in each square of this side, which divides any chunk's.
constexpr double kPlotSide = 4;
constexpr double kLeastCover = 1;  ///< Tiles of ground between a buried thing and the air.

Colour stratum_colour(const Depths& depths, long row) {
    const long count = std::ssize(depths.strata);
    return depths.strata[(row % count + count) % count];
}

void paint_beds(Painter& painter, const Depths& depths, const Patch& patch, const Box& cell) {
    const auto top = [&](long row, double x) {
        const double wave = 0.3 * std::sin(x * 0.21 + row * 0.5) +
                            0.22 * std::sin(x * 0.53 + row * 2.1) + 0.06 * std::sin(x * 1.9 + row);
        return Vec2{x, (row + wave) * depths.course};
    };
    const Polygon square = corners(cell.grown(1 / painter.frame.scale()));
    for (auto row = std::lround(cell.min.y / depths.course) - 2;
         (row - 1) * depths.course < cell.max.y; ++row) {
        for (auto x = std::lround(cell.min.x) - 1; x <= cell.max.x; ++x) {
            const Polygon bed = clipped(
                {top(row, x), top(row, x + 1.0), top(row + 1, x + 1.0), top(row + 1, x)}, square);
            if (!bed.empty()) patch.inlay(painter, bed, stratum_colour(depths, row));
        }
    }
}

void paint_blocks(Painter& painter, const Depths& depths, const Patch& patch, const Box& cell) {
    const Polygon square = corners(cell.grown(1 / painter.frame.scale()));
    for (auto row = std::lround(cell.min.y / depths.course) - 1; row * depths.course < cell.max.y;
         ++row) {
        for (auto column = std::lround(cell.min.x / kBlockWidth) - 1;
             column * kBlockWidth < cell.max.x; ++column) {
            const Vec2 corner{(column + (row % 2 == 0 ? 0 : 0.5)) * kBlockWidth,
                              row * depths.course};
            const Box block = Box{corner, corner + Vec2{kBlockWidth, depths.course}};
            const Polygon face = clipped(corners(block.grown(-kBlockJoint)), square);
            if (face.empty()) continue;
            patch.inlay(painter, face,
                        shaded(stratum_colour(depths, row), random_at(corner).between(-0.2, 0.01)));
        }
    }
}

bool lies_deep(const Patch& patch, const Box& room) {
    return patch.solid_at(room.centre()) &&
           std::ranges::none_of(patch.edges, [&](const Edge& edge) {
               return edge.bounds().overlaps(room) && clipped(edge.a, edge.b, room).size() > 0;
           });
}

void paint_plot(Painter& painter, const Depths& depths, const Patch& patch, const Box& plot) {
    Random random = random_at(plot.min, 7);
    double roll = random.between(0, 1);
    for (const ThemeProp& thing : depths.buried) {
        roll -= thing.chance;
        if (roll >= 0) continue;
        const Vec2 half = thing.bounds.half();
        const Vec2 slack{std::max(plot.half().x - half.x, 0.0),
                         std::max(plot.half().y - half.y, 0.0)};
        // A second and third try find room in thinner ground.
        for (int tries = 0; tries < 3; ++tries) {
            const Vec2 at = plot.centre() +
                            Vec2{random.between(-1, 1) * slack.x, random.between(-1, 1) * slack.y};
            if (!lies_deep(patch, Box::around(at, half).grown(kLeastCover))) continue;
            const Within place(painter, painter.frame.at(at)
                                            .scaled(random.chance(0.5) ? 1 : -1, 1)
                                            .at(-thing.bounds.centre()));
            painter.tint = faded(depths.veil, depths.dimming);
            return paint(painter, thing.drawing);
        }
        return;
    }
}

}  // namespace

void paint_strata(Painter& painter, const Theme& theme, const Patch& patch, const Box& cell) {
    if (patch.parts.empty() || theme.depths.strata.empty()) return;
    (theme.depths.blocks ? paint_blocks : paint_beds)(painter, theme.depths, patch, cell);
}

void paint_buried(Painter& painter, const Theme& theme, const Patch& patch, const Box& cell) {
    if (patch.parts.empty()) return;
    for (auto y = std::lround(cell.min.y / kPlotSide); y * kPlotSide < cell.max.y; ++y) {
        for (auto x = std::lround(cell.min.x / kPlotSide); x * kPlotSide < cell.max.x; ++x) {
            const Vec2 corner{x * kPlotSide, y * kPlotSide};
            paint_plot(painter, theme.depths, patch, {corner, corner + Vec2{kPlotSide, kPlotSide}});
        }
    }
}

}  // namespace ledgehound
