#pragma once

#include <array>
#include <span>

#include "core/polygon.hpp"
#include "core/span.hpp"

namespace ledgehound {

inline constexpr double kPi = std::numbers::pi;

using Triangle = std::array<Vec2, 3>;

bool convex(std::span<const Vec2> polygon);

/// Triangles that cover a simple polygon of either winding, with the same winding.
std::vector<Triangle> triangulated(std::span<const Vec2> polygon);

/// The polygon itself if it is convex, else its triangles.
std::vector<Polygon> convex_parts(const Polygon& polygon);

/// What two convex polygons share, which may be nothing. `window` must be clockwise.
Polygon clipped(Polygon polygon, const Polygon& window);

/// The fractions of a-b that lie in `box`.
Span clipped(Vec2 a, Vec2 b, const Box& box);

/// A star of `points` points, the first one up.
Polygon star(Vec2 centre, double outer, double inner, int points);

}  // namespace ledgehound
