#pragma once

#include "core/span.hpp"
#include "core/vec2.hpp"

namespace ledgehound {

/// An upright rectangle. `min` is its top-left corner.
struct Box {
    Vec2 min;
    Vec2 max;

    static constexpr Box around(Vec2 centre, Vec2 half) { return {centre - half, centre + half}; }
    static constexpr Box spanning(Vec2 a, Vec2 b) { return Box{a, a}.joined({b, b}); }

    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 half() const { return size() / 2; }
    constexpr Vec2 centre() const { return (min + max) / 2; }
    constexpr Span x_span() const { return {min.x, max.x}; }
    constexpr Span y_span() const { return {min.y, max.y}; }

    constexpr Box moved(Vec2 by) const { return {min + by, max + by}; }
    constexpr Box grown(Vec2 by) const { return {min - by, max + by}; }
    constexpr Box grown(double by) const { return grown({by, by}); }
    constexpr Box joined(const Box& b) const {
        return {{std::min(min.x, b.min.x), std::min(min.y, b.min.y)},
                {std::max(max.x, b.max.x), std::max(max.y, b.max.y)}};
    }
    /// The part that is also in `b`. If there is none, the result contains nothing.
    constexpr Box within(const Box& b) const {
        return {{std::max(min.x, b.min.x), std::max(min.y, b.min.y)},
                {std::min(max.x, b.max.x), std::min(max.y, b.max.y)}};
    }
    /// The box around all that it passes through in making `move`.
    constexpr Box swept(Vec2 move) const { return joined(moved(move)); }

    /// The nearest point in it.
    constexpr Vec2 clamp(Vec2 point) const {
        return {x_span().clamp(point.x), y_span().clamp(point.y)};
    }
    /// How far it is from `b` along each axis: zero on one where they overlap.
    constexpr Vec2 gap(const Box& b) const {
        return {std::max({0.0, b.min.x - max.x, min.x - b.max.x}),
                std::max({0.0, b.min.y - max.y, min.y - b.max.y})};
    }
    /// Touching counts.
    constexpr bool overlaps(const Box& b) const {
        return min.x <= b.max.x && b.min.x <= max.x && min.y <= b.max.y && b.min.y <= max.y;
    }
    constexpr bool contains(const Box& b) const {
        return min.x <= b.min.x && b.max.x <= max.x && min.y <= b.min.y && b.max.y <= max.y;
    }
    constexpr bool contains(Vec2 point) const { return contains(Box{point, point}); }
    constexpr bool operator==(const Box&) const = default;
};

/// It overlaps nothing, and joining it to a box changes nothing.
inline constexpr Box kNowhere{{1e18, 1e18}, {-1e18, -1e18}};
inline constexpr Box kEverywhere{kNowhere.max, kNowhere.min};

}  // namespace ledgehound
