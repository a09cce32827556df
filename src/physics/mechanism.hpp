#pragma once

#include <vector>

#include "core/ticks.hpp"
#include "physics/edge.hpp"

namespace ledgehound {

/// Where a piece is: turned by `angle` about `hub`, then moved by `offset`.
struct Pose {
    Vec2 hub;
    Vec2 offset;
    double angle = 0;  ///< Radians, clockwise.

    Vec2 to_world(Vec2 point) const {
        return (angle == 0 ? point : hub + rotated(point - hub, angle)) + offset;
    }
    Vec2 to_local(Vec2 point) const {
        return angle == 0 ? point - offset : hub + rotated(point - offset - hub, -angle);
    }
};

/// A piece that moves, spins, blinks, crumbles or is a door. Its motion depends on the tick alone,
/// so anyone can ask where it will be.
class Mechanism {
public:
    Mechanism(Piece piece, int index);

    const Piece& piece() const { return piece_; }
    /// At its place in the level file.
    const std::vector<Edge>& edges() const { return edges_; }
    const Box& range() const { return range_; }

    /// A fractional tick gives the pose between two, for drawing.
    Pose pose(double tick) const;
    /// How far the part of it at `point` moves from `tick` - 1 to `tick`.
    Vec2 displacement(Vec2 point, Tick tick) const;
    /// False while its blink has it off.
    bool lit(Tick tick) const;
    /// Ticks from `tick` until `lit` is as wanted; `kNever` if it never is.
    Tick wait_until_lit(bool wanted, Tick tick) const;
    /// Ticks until its longest cycle repeats; zero if it has none.
    Tick period() const;

private:
    Vec2 offset(double seconds) const;
    double round_trip() const;

    Piece piece_;
    std::vector<Edge> edges_;
    Box range_;
    Vec2 hub_;
    double path_length_ = 0;
};

}  // namespace ledgehound
