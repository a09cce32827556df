#pragma once

#include <optional>
#include <vector>

#include "core/box.hpp"

namespace ledgehound {

/// Corners in order. The last joins the first.
using Polygon = std::vector<Vec2>;

/// Clockwise on screen, from the top-left corner.
Polygon corners(const Box& box);

/// Of one or more points.
Box bounds_of(const std::vector<Vec2>& points);

/// Positive when the corners run clockwise on screen.
double signed_area(const Polygon& polygon);

Vec2 centroid(const Polygon& polygon);

bool contains(const Polygon& polygon, Vec2 point);

/// The same shape, clockwise, without repeated corners or corners in the middle of a side.
Polygon tidied(const Polygon& polygon);

/// A place where two sides cross or touch, if there is one.
std::optional<Vec2> self_crossing(const Polygon& polygon);

/// How far along a-b, from 0 to 1, it meets c-d. Parallel segments never meet.
std::optional<double> crossing(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

}  // namespace ledgehound
