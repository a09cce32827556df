#include "core/polygon.hpp"

namespace ledgehound {
namespace {

constexpr double kSamePoint = 1e-7;
/// Segments whose cross product is less than this are parallel.
constexpr double kParallelCross = 1e-14;

/// Whether `middle` adds nothing to the path from `before` to `after`.
bool is_redundant(Vec2 before, Vec2 middle, Vec2 after) {
    return distance(middle, nearest_on_segment(middle, before, after)) < kSamePoint;
}

}  // namespace

Polygon corners(const Box& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

Box bounds_of(const std::vector<Vec2>& points) {
    Box box{points.front(), points.front()};
    for (const Vec2 point : points) box = box.joined({point, point});
    return box;
}

double signed_area(const Polygon& polygon) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        twice += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    }
    return twice / 2;
}

Vec2 centroid(const Polygon& polygon) {
    Vec2 weighted;
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i - 1] - polygon[0];
        const Vec2 b = polygon[i] - polygon[0];
        weighted += (a + b) * cross(a, b);
    }
    return polygon[0] + weighted / (6 * signed_area(polygon));
}

bool contains(const Polygon& polygon, Vec2 point) {
    bool inside = false;
    Vec2 a = polygon.back();
    for (const Vec2 b : polygon) {
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)) {
            inside = !inside;
        }
        a = b;
    }
    return inside;
}

Polygon tidied(const Polygon& polygon) {
    Polygon kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const bool last = i + 1 == polygon.size();
        const Vec2 before = kept.empty() ? polygon.back() : kept.back();
        const Vec2 after = last && !kept.empty() ? kept.front() : polygon[(i + 1) % polygon.size()];
        if (!is_redundant(before, polygon[i], after)) kept.push_back(polygon[i]);
    }
    if (signed_area(kept) < 0) std::ranges::reverse(kept);
    return kept;
}

std::optional<Vec2> self_crossing(const Polygon& polygon) {
    const std::size_t count = polygon.size();
    const auto end_of = [&](std::size_t side) { return polygon[(side + 1) % count]; };
    // Sweep and prune: from left to right, each side is tried only against those that it overlaps.
    std::vector<std::pair<Box, std::size_t>> sides;
    sides.reserve(count);
    for (std::size_t i = 0; i < count; ++i)
        sides.emplace_back(Box::spanning(polygon[i], end_of(i)), i);
    std::ranges::sort(sides, {},
                      [](const auto& side) { return std::pair(side.first.min.x, side.second); });
    for (auto side = sides.begin(); side != sides.end(); ++side) {
        const Box box = side->first;
        for (auto other = side + 1; other != sides.end() && other->first.min.x <= box.max.x;
             ++other) {
            if (!other->first.overlaps(box)) continue;
            const auto [i, j] = std::minmax(side->second, other->second);
            // Sides that share a corner always touch there.
            if (j == i + 1 || j - i == count - 1) continue;
            if (const auto t = crossing(polygon[i], end_of(i), polygon[j], end_of(j)))
                return lerp(polygon[i], end_of(i), *t);
        }
    }
    return std::nullopt;
}

std::optional<double> crossing(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    const double turn = cross(b - a, d - c);
    if (std::abs(turn) < kParallelCross) return std::nullopt;
    const double t = cross(c - a, d - c) / turn;
    const double u = cross(c - a, b - a) / turn;
    if (t < 0 || t > 1 || u < 0 || u > 1) return std::nullopt;
    return t;
}

}  // namespace ledgehound
