#include "nav/graph/surface.hpp"

namespace ledgehound {
namespace {

/// Just more than the error in steering.
constexpr double kWallMargin = 0.02;

}  // namespace

Span Surface::within(double margin) const {
    const auto inside = [&](int side) {
        return span().inset(end(side) == SurfaceEnd::Wall ? kWallMargin : margin).end(side);
    };
    return {inside(-1), inside(1)};
}

Vec2 Surface::at(double x) const {
    if (x <= points.front().x) return points.front();
    if (x >= points.back().x) return points.back();
    const auto [a, b] = segment_at(x);
    return {x, lerp(a, b, (x - a.x) / (b.x - a.x)).y};
}

std::pair<Vec2, Vec2> Surface::segment_at(double x) const {
    const auto after =
        std::ranges::upper_bound(points.begin() + 1, points.end() - 1, x, {}, &Vec2::x);
    return {*std::prev(after), *after};
}

Vec2 Surface::nearest(Vec2 point) const {
    Vec2 best = points.front();
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2 candidate = nearest_on_segment(point, points[i - 1], points[i]);
        if (distance(candidate, point) < distance(best, point)) best = candidate;
    }
    return best;
}

}  // namespace ledgehound
