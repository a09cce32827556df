#include "view/scene/ground/ladders.hpp"

namespace ledgehound {
namespace {

constexpr double kNarrowest = 0.5;  ///< As drawn, in tiles.
constexpr double kJoint = 0.01;     ///< A ladder this near above another goes on from it.

bool is_top(Vec2 point, const Terrain& terrain) {
    return !terrain.ladder_at(Box::around(point + kUp * kJoint, {kJoint, kJoint}));
}

/// Of `count` equal parts of `whole`, the first and one past the last that `seen` touches.
std::pair<long, long> parts_within(Span whole, long count, Span seen) {
    const auto part = [&](double at) {
        return std::lround(std::floor((at - whole.low) / whole.size() * count));
    };
    return {std::max(part(seen.low), 0L), std::min(part(seen.high) + 1, count)};
}

}  // namespace

void leave_out_top(Patch& patch, const Box& ladder, const Terrain& terrain, const BoxGrid& index) {
    const auto is_level_with_it = [&](const Edge& edge) {
        return edge.material == Material::OneWay && edge.normal.x == 0 &&
               std::abs(edge.a.y - ladder.min.y) < kSlop;
    };
    // A one-way under another ladder is the level's own.
    Spans top{ladder.x_span()};
    const Box above{ladder.min + kUp * kJoint, {ladder.max.x, ladder.min.y}};
    for (const int id : index.query(above)) {
        const Box& other = terrain.ladders()[id];
        if (other.min.y < above.min.y && other.max.y > above.min.y) subtract(top, other.x_span());
    }
    std::vector<Edge> kept;
    for (const Edge& edge : patch.edges) {
        if (!is_level_with_it(edge)) {
            kept.push_back(edge);
            continue;
        }
        Spans rest{{edge.a.x, edge.b.x}};
        for (const Span x : top) subtract(rest, x);
        for (const Span x : rest) {
            if (x.size() > kSlop)
                kept.push_back(make_edge({x.low, edge.a.y}, {x.high, edge.a.y}, edge.material));
        }
    }
    patch.edges = std::move(kept);
}

void paint_ladder(Painter& painter, const Theme& theme, const Box& ladder, const Terrain& terrain,
                  const Box& cell) {
    if (painter.frame.scale() < kDetailScale) {
        if (!ladder.overlaps(cell)) return;
        return painter.rect({cell.clamp(ladder.min), cell.clamp(ladder.max)},
                            faded(theme.timber, 0.6));
    }
    const long columns = std::max(std::lround(ladder.size().x), 1L);
    const long rows = std::max(std::lround(ladder.size().y), 1L);
    const Vec2 size{ladder.size().x / columns, ladder.size().y / rows};
    const auto [left, right] = parts_within(ladder.x_span(), columns, cell.x_span());
    const auto [top, bottom] = parts_within(ladder.y_span(), rows, cell.y_span());
    for (long row = top; row < bottom; ++row) {
        for (long column = left; column < right; ++column) {
            const Vec2 at = ladder.min + Vec2{size.x * (column + 0.5), size.y * row};
            if (!owns(cell, at)) continue;
            const Frame width = painter.frame.at(at).scaled(std::max(size.x, kNarrowest), 1);
            const Within place(painter, width.scaled(1, size.y));
            paint(painter, theme.furniture.ladder);
            painter.frame = width;
            if (row == 0 && is_top(at, terrain)) paint(painter, theme.furniture.ladder_top);
        }
    }
}

}  // namespace ledgehound
