#pragma once

#include "core/vec2.hpp"

namespace ledgehound {

/// Maps a drawing's own coordinates to pixels. It works in doubles, as SFML's floats would jitter
/// far from the origin. The default leaves pixels as they are.
struct Frame {
    Vec2 origin;
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};

    Vec2 operator()(Vec2 point) const { return origin + along(point); }
    Vec2 along(Vec2 v) const { return x_axis * v.x + y_axis * v.y; }
    /// Pixels to a unit.
    double scale() const { return std::sqrt(std::abs(cross(x_axis, y_axis))); }

    // Each gives a frame within this one.
    Frame placed(const Frame& f) const {
        return {(*this)(f.origin), along(f.x_axis), along(f.y_axis)};
    }
    Frame at(Vec2 point) const { return {(*this)(point), x_axis, y_axis}; }
    Frame scaled(double x, double y) const { return {origin, x_axis * x, y_axis * y}; }
    Frame scaled(double by) const { return scaled(by, by); }
    /// Clockwise, in radians.
    Frame turned(double angle) const {
        const Vec2 x = rotated({1, 0}, angle);
        return {origin, along(x), along({-x.y, x.x})};
    }
};

}  // namespace ledgehound
