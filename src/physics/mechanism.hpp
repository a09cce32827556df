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

/// The time that a step into `tick` covers.
constexpr Span tick_ending_at(Tick tick) {
    return {tick - 1.0, static_cast<double>(tick)};
}

/// A piece that moves, spins, blinks, crumbles, or is a door, a spring or a conveyor. Its motion
/// depends on the tick alone, so anyone can ask where it will be.
class Mechanism {
public:
    Mechanism(Piece piece, int index);

    const Piece& piece() const { return piece_; }
    /// At its place in the level file.
    const std::vector<Edge>& edges() const { return edges_; }
    const Box& range() const { return range_; }
    /// From the hub to the farthest corner.
    double radius() const { return radius_; }
    /// Always there, in the same place.
    bool permanent() const { return !piece_.moves() && !piece_.switches(); }
    /// Whether any of it may be in `box` during the step into `tick`.
    bool may_touch(const Box& box, Tick tick) const;

    /// A fractional tick gives the pose between two, for drawing.
    Pose pose(double tick) const;
    /// How far the part of it at `point` moves during `ticks`, which may be fractional.
    Vec2 displacement(Vec2 point, Span ticks) const;
    /// The same from `tick` - 1 to `tick`.
    Vec2 displacement(Vec2 point, Tick tick) const;
    /// No part of it goes farther than this in that many ticks.
    double most_travel(double ticks) const;
    /// Seen from the piece, a box that makes `move` during `ticks` tilts and goes along a curve.
    /// This bounds how far it strays from an upright box going straight between the same ends.
    double most_deviation(const Box& box, Vec2 move, Span ticks) const;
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
    Box extent_;  ///< Around it at its place in the file, however it turns.
    Vec2 hub_;
    double radius_ = 0;
    double path_length_ = 0;
};

}  // namespace ledgehound
