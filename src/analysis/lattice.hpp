#pragma once

#include <cstdint>

#include "core/vec2.hpp"

namespace ledgehound {

/// Tiles between the points at which the air is looked at.
inline constexpr double kLatticeSpacing = 0.5;

/// One of those points.
struct LatticePoint {
    /// Off the tiles' edges and diagonals, where a ray could go either way.
    static constexpr Vec2 kOrigin{0.26, 0.23};

    int x = 0;
    int y = 0;

    /// The one up and to the left of `point`.
    static LatticePoint before(Vec2 point) {
        const Vec2 scaled = (point - kOrigin) / kLatticeSpacing;
        return {static_cast<int>(std::floor(scaled.x)), static_cast<int>(std::floor(scaled.y))};
    }
    static LatticePoint nearest(Vec2 point) {
        return before(point + Vec2{kLatticeSpacing, kLatticeSpacing} / 2);
    }
    Vec2 point() const { return kOrigin + Vec2{x * kLatticeSpacing, y * kLatticeSpacing}; }
    std::int64_t key() const { return x * (std::int64_t{1} << 32) + y; }
    bool operator<(const LatticePoint& other) const { return key() < other.key(); }
};

}  // namespace ledgehound
