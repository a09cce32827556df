#pragma once

#include <array>
#include <span>

#include "core/polygon.hpp"

namespace ledgehound {

inline constexpr double kPi = std::numbers::pi;

using Triangle = std::array<Vec2, 3>;

bool convex(std::span<const Vec2> polygon);

/// Triangles that cover a simple polygon of either winding, with the same winding.
std::vector<Triangle> triangulated(std::span<const Vec2> polygon);

/// The part of a convex polygon that lies in `box`. It may be empty.
Polygon clipped(Polygon polygon, const Box& box);

}  // namespace ledgehound
