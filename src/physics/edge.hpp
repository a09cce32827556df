#pragma once

#include <optional>

#include "core/box.hpp"
#include "core/span.hpp"
#include "level/level.hpp"

namespace ledgehound {

/// Stands where a mechanism's index would, for terrain that never changes.
inline constexpr int kFixed = -1;

/// Overlaps shallower than this do not count, so a body slides over the seam between two pieces
/// and fits a gap of exactly its own size.
inline constexpr double kSlop = 0.001;

/// One side of the terrain's outline. It only blocks what comes from in front.
struct Edge {
    Vec2 a;  ///< From a to b runs clockwise round the piece, so floors run left to right.
    Vec2 b;
    Vec2 normal;  ///< Unit, pointing out of the piece.
    Material material = Material::Solid;
    int mechanism = kFixed;
    /// False where the piece goes on rising from this edge's upper end. A box passing through a
    /// one-way must not catch on such a corner.
    bool peaked = true;

    Box bounds() const { return Box::spanning(a, b); }
};

Edge make_edge(Vec2 a, Vec2 b, Material material, int mechanism = kFixed);

/// Where a moving box first touches an edge.
struct Contact {
    double time = 0;   ///< The fraction of the move made before touching.
    double order = 0;  ///< When the overlap would pass `kSlop`; ranks contacts made at once.
    Vec2 normal;       ///< The edge's own, or an axis where the box meets one of its ends.
    Span face;         ///< On ground: the x over which the box would keep this same contact.
    Material material = Material::Solid;
    int mechanism = kFixed;
};

// Everything below shrinks the box to its centre and grows the edge by the box, to a hexagon:
//
//                cap
//              +-----+       The box's feet rest on the cap while they cover the edge's upper
//       slope /    b |       end, and on the slope while one of its corners is on the edge.
//            /    /  +       Three pairs of parallel sides make three slabs: x, y and the
//           +    /  /        edge's normal. The box overlaps the edge when its centre is
//           |   a  /         inside all three.
//           +-----+

std::optional<Contact> sweep(const Box& box, Vec2 move, const Edge& edge);

/// The fractions of `move` during which the box overlaps the edge, from either side, by more than
/// `kSlop`. They may lie outside 0 to 1.
Span overlap_during(const Box& box, Vec2 move, const Edge& edge);

/// The same, stretched to when it first and last touches. Empty unless it overlaps within the move.
Span touch_during(const Box& box, Vec2 move, const Edge& edge);

inline bool overlaps(const Box& box, const Edge& edge) {
    return !overlap_during(box, {}, edge).empty();
}

/// The x of the box's centre along an upward edge's cap, and along its slope.
Span cap_span(const Edge& edge, double half_width);
Span slope_span(const Edge& edge, double half_width);

}  // namespace ledgehound
