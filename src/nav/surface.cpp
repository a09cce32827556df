#include "nav/surface.hpp"

namespace ledgehound {

Vec2 Surface::at(double x) const {
    const auto after = std::ranges::upper_bound(points, x, {}, &Vec2::x);
    if (after == points.begin()) return points.front();
    if (after == points.end()) return points.back();
    const Vec2 before = *std::prev(after);
    return {x, lerp(before, *after, (x - before.x) / (after->x - before.x)).y};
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
