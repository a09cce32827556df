#include "view/draw/shapes.hpp"

namespace ledgehound {
namespace {

/// A corner that turns less than this is none.
constexpr double kStraight = 1e-9;

/// Its sides count, but not its corners.
bool in_triangle(Vec2 point, const Triangle& t, double winding) {
    if (point == t[0] || point == t[1] || point == t[2]) return false;
    return cross(t[1] - t[0], point - t[0]) * winding >= 0 &&
           cross(t[2] - t[1], point - t[1]) * winding >= 0 &&
           cross(t[0] - t[2], point - t[2]) * winding >= 0;
}

/// The part of `polygon` where dot(point, normal) is at most `limit`.
Polygon cut(const Polygon& polygon, Vec2 normal, double limit) {
    Polygon kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = polygon[(i + 1) % polygon.size()];
        const double over_a = dot(a, normal) - limit;
        const double over_b = dot(b, normal) - limit;
        if (over_a <= 0) kept.push_back(a);
        if (over_a * over_b < 0) kept.push_back(lerp(a, b, over_a / (over_a - over_b)));
    }
    return kept;
}

}  // namespace

bool convex(std::span<const Vec2> polygon) {
    bool left = false;
    bool right = false;
    const std::size_t count = polygon.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 corner = polygon[(i + 1) % count];
        const double turn = cross(corner - polygon[i], polygon[(i + 2) % count] - corner);
        left = left || turn < -kStraight;
        right = right || turn > kStraight;
    }
    return !(left && right);
}

std::vector<Triangle> triangulated(std::span<const Vec2> polygon) {
    Polygon left(polygon.begin(), polygon.end());
    std::vector<Triangle> triangles;
    if (left.size() < 3) return triangles;
    const double winding = sign(signed_area(left));

    // Clips ears. A whole round without one means that the sides cross, and ends the work.
    for (std::size_t i = 0, misses = 0; left.size() >= 3 && misses < left.size();) {
        const std::size_t count = left.size();
        i %= count;
        const Triangle ear{left[(i + count - 1) % count], left[i], left[(i + 1) % count]};
        const double turn = cross(ear[1] - ear[0], ear[2] - ear[1]) * winding;
        const auto blocks = [&](Vec2 point) { return in_triangle(point, ear, winding); };
        if (turn == 0 || (turn > 0 && std::ranges::none_of(left, blocks))) {
            if (turn > 0) triangles.push_back(ear);
            left.erase(left.begin() + static_cast<std::ptrdiff_t>(i));
            misses = 0;
        } else {
            ++misses;
        }
        ++i;
    }
    return triangles;
}

std::vector<Polygon> convex_parts(const Polygon& polygon) {
    if (convex(polygon)) return {polygon};
    std::vector<Polygon> parts;
    for (const Triangle& part : triangulated(polygon)) parts.emplace_back(part.begin(), part.end());
    return parts;
}

Polygon clipped(Polygon polygon, const Polygon& window) {
    for (std::size_t i = 0; i < window.size() && !polygon.empty(); ++i) {
        const Vec2 side = window[(i + 1) % window.size()] - window[i];
        const Vec2 out{side.y, -side.x};
        polygon = cut(polygon, out, dot(out, window[i]));
    }
    if (polygon.size() < 3) polygon.clear();
    return polygon;
}

Span clipped(Vec2 a, Vec2 b, const Box& box) {
    const auto slab = [](double from, double to, Span sides) {
        if (from == to) return sides.contains(from) ? Span{0, 1} : Span{1, 0};
        const double low = (sides.low - from) / (to - from);
        const double high = (sides.high - from) / (to - from);
        return Span{std::min(low, high), std::max(low, high)}.within({0, 1});
    };
    return slab(a.x, b.x, box.x_span()).within(slab(a.y, b.y, box.y_span()));
}

Polygon star(Vec2 centre, double outer, double inner, int points) {
    Polygon shape;
    for (int i = 0; i < 2 * points; ++i) {
        shape.push_back(centre + rotated(kUp * (i % 2 == 0 ? outer : inner), kPi * i / points));
    }
    return shape;
}

}  // namespace ledgehound
