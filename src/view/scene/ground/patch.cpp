#include "view/scene/ground/patch.hpp"

#include "view/draw/shapes.hpp"

namespace ledgehound {
namespace {

constexpr double kBeyond = 1e6;

void add_part(Patch& patch, const Polygon& part, const Box& region) {
    if (!bounds_of(part).overlaps(region)) return;
    Polygon inside = clipped(part, corners(region));
    if (!inside.empty()) patch.parts.push_back(std::move(inside));
}

}  // namespace

bool Patch::solid_at(Vec2 point) const {
    return std::ranges::any_of(parts, [&](const Polygon& part) { return contains(part, point); });
}

void Patch::inlay(Painter& painter, const Polygon& shape, Colour colour) const {
    const Within sharp(painter, painter.frame);
    painter.smooth = false;
    const Box box = bounds_of(shape);
    for (const Polygon& part : parts) {
        if (bounds_of(part).overlaps(box)) painter.polygon(clipped(shape, part), colour);
    }
}

Patch PatchCutter::patch(const Box& region) {
    Patch patch;
    parts_.resize(terrain_->pieces().size());
    for (const int id : terrain_->piece_index().query(region)) {
        const Piece& piece = terrain_->pieces()[id];
        if (piece.material != Material::Solid) continue;
        if (parts_[id].empty()) parts_[id] = convex_parts(piece.polygon);
        for (const Polygon& part : parts_[id]) add_part(patch, part, region);
    }

    // What lies beyond the bounds follows from the edges on them.
    const Box& bounds = terrain_->bounds();
    const Box search{{std::min(region.min.x, bounds.max.x), std::min(region.min.y, bounds.max.y)},
                     {std::max(region.max.x, bounds.min.x), region.max.y}};
    for (const int id : terrain_->edge_index().query(search)) {
        const Edge& edge = terrain_->edges()[id];
        if (!continue_past_bounds(edge, region, patch)) patch.edges.push_back(edge);
    }
    return patch;
}

/// If `edge` lies along the bounds, adds the ground behind it and returns true.
bool PatchCutter::continue_past_bounds(const Edge& edge, const Box& region, Patch& patch) const {
    const Box& bounds = terrain_->bounds();
    const auto on = [](double x, double limit) { return std::abs(x - limit) < kSlop; };
    const auto at_side = [&](Vec2 p) { return on(p.x, bounds.min.x) || on(p.x, bounds.max.x); };
    const bool side = on(std::abs(edge.normal.x), 1) &&
                      on(edge.a.x, edge.normal.x < 0 ? bounds.min.x : bounds.max.x);
    const bool bottom = on(edge.normal.y, 1) && on(edge.a.y, bounds.max.y);
    if (edge.material != Material::Solid || (!side && !bottom)) return false;

    // An end in a bottom corner goes on both ways, and so has no edge.
    const auto cornered = [&](Vec2 p) { return at_side(p) && on(p.y, bounds.max.y); };
    const Vec2 out = edge.normal * kBeyond;
    Box ground = Box::spanning(edge.a, edge.b + out);
    if (side && (cornered(edge.a) || cornered(edge.b))) ground.max.y += kBeyond;
    add_part(patch, corners(ground), region);
    if (!cornered(edge.a)) patch.edges.push_back(make_edge(edge.a, edge.a + out, edge.material));
    if (!cornered(edge.b)) patch.edges.push_back(make_edge(edge.b + out, edge.b, edge.material));
    return true;
}

}  // namespace ledgehound
