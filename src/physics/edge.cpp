#include "physics/edge.hpp"

#include <array>
#include <limits>

namespace ledgehound {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
/// A move smaller than this along an axis is rounding.
constexpr double kStill = 1e-12;
/// So is a slope smaller than this.
constexpr double kLevel = 1e-9;

/// One pair of the hexagon's sides, seen along its axis.
struct Slab {
    Vec2 axis;
    double offset;  ///< Of the box's centre from the slab's middle.
    double radius;
    double speed;

    /// When the centre is more than `depth` inside.
    Span inside(double depth) const {
        const double reach = radius - depth;
        if (std::abs(speed) < kStill) {
            return std::abs(offset) < reach ? Span{-kInfinity, kInfinity} : Span{1, 0};
        }
        const double side = speed > 0 ? reach : -reach;
        return {(-side - offset) / speed, (side - offset) / speed};
    }
    double depth() const { return radius - std::abs(offset); }
};

std::array<Slab, 3> slabs(const Box& box, Vec2 move, const Edge& edge) {
    const Vec2 half = box.half();
    const Vec2 offset = box.centre() - (edge.a + edge.b) / 2;
    const Vec2 along = (edge.b - edge.a) / 2;
    const Vec2 n = edge.normal;
    return {{{n, dot(offset, n), std::abs(n.x) * half.x + std::abs(n.y) * half.y, dot(move, n)},
             {{0, 1}, offset.y, std::abs(along.y) + half.y, move.y},
             {{1, 0}, offset.x, std::abs(along.x) + half.x, move.x}}};
}

Contact contact_with(const Edge& edge, const Box& box, Vec2 normal, double time, double order) {
    const double half_width = box.half().x;
    const Span face = normal.x == 0 ? cap_span(edge, half_width) : slope_span(edge, half_width);
    return {std::max(time, 0.0), order, normal, face, edge.material, edge.mechanism};
}

}  // namespace

Edge make_edge(Vec2 a, Vec2 b, Material material, int mechanism) {
    Vec2 along = normalized(b - a);
    // Rounding must not turn a floor into a slope, or a wall into an overhang.
    if (std::abs(along.y) < kLevel) along = {along.x > 0 ? 1.0 : -1.0, 0};
    if (std::abs(along.x) < kLevel) along = {0, along.y > 0 ? 1.0 : -1.0};
    return {a, b, {along.y, -along.x}, material, mechanism};
}

std::optional<Contact> sweep(const Box& box, Vec2 move, const Edge& edge) {
    if (dot(move, edge.normal) > -kStill) return std::nullopt;

    const std::array<Slab, 3> sides = slabs(box, move, edge);
    Span deep{-kInfinity, kInfinity};
    const Slab* entry = sides.data();
#pragma GCC unroll 3
    for (const Slab& slab : sides) {
        const Span inside = slab.inside(kSlop);
        if (inside.empty()) return std::nullopt;
        if (inside.low > deep.low) entry = &slab;
        deep = deep.within(inside);
    }
    if (deep.size() <= 0 || deep.high <= 0) return std::nullopt;
    const double touch =
        std::max({sides[0].inside(0).low, sides[1].inside(0).low, sides[2].inside(0).low});
    if (touch > 1) return std::nullopt;
    if (deep.low >= 0) {
        const Vec2 normal = entry->axis * -sign(entry->speed);
        if (edge.peaked) return contact_with(edge, box, normal, touch, deep.low);
        // No cap; but the slope reaches a little under the next, to leave no crack between them.
        const double x = box.centre().x + move.x * deep.low;
        if (normal.y >= 0 || !slope_span(edge, box.half().x).grown(2 * kSlop).contains(x))
            return std::nullopt;
        return contact_with(edge, box, edge.normal, touch, deep.low);
    }

    // Already overlapping. A one-way lets the box through; a solid only stops it sinking deeper.
    if (edge.material == Material::OneWay) return std::nullopt;
    const Slab& shallowest = *std::ranges::min_element(sides, {}, &Slab::depth);
    const Vec2 out = shallowest.axis * sign(shallowest.offset);
    if (dot(out, move) > -kStill) return std::nullopt;
    return contact_with(edge, box, out, 0, 0);
}

Span overlap_during(const Box& box, Vec2 move, const Edge& edge) {
    Span during{-kInfinity, kInfinity};
    for (const Slab& slab : slabs(box, move, edge)) during = during.within(slab.inside(kSlop));
    return during;
}

Span touch_during(const Box& box, Vec2 move, const Edge& edge) {
    if (overlap_during(box, move, edge).within({0, 1}).empty()) return {1, 0};
    Span during{-kInfinity, kInfinity};
    for (const Slab& slab : slabs(box, move, edge)) during = during.within(slab.inside(0));
    return during;
}

Span cap_span(const Edge& edge, double half_width) {
    if (edge.normal.x == 0) return Span{edge.a.x, edge.b.x}.grown(half_width);
    const double peak = edge.a.y < edge.b.y ? edge.a.x : edge.b.x;
    return Span{peak, peak}.grown(half_width);
}

Span slope_span(const Edge& edge, double half_width) {
    return Span{edge.a.x, edge.b.x}.moved(sign(edge.normal.x) * half_width);
}

}  // namespace ledgehound
