#pragma once

#include <array>
#include <vector>

#include "movement/body.hpp"
#include "physics/terrain.hpp"

namespace ledgehound {

inline constexpr int kNoSurface = -1;

/// Surfaces and arcs keep this far from spikes.
inline constexpr double kSpikeClearance = 0.05;

/// Holds are no farther apart than this along a ladder or a face.
inline constexpr double kHoldSpacing = 1;

enum class SurfaceEnd { Open, Wall, Spikes };

/// A node of the graph: ground that one body can walk from end to end, or a *hold*, where it can
/// hang at rest. A ladder has a hold at every tile of its height, as wide as it is. For a crawler,
/// walls and ceilings have holds that are points.
///
/// What locating a body reads comes first, up to `grip`, to span few cache lines.
struct Surface {
    /// Where the middle of its feet can be, left to right. A box stands on its last sliver, so
    /// this reaches half a body past a ledge and stops half a body short of a wall.
    std::vector<Vec2> points;
    std::vector<int> blockers;  ///< Mechanisms, such as a door, that fill it while they are there.
    /// What it is the top of. On one that moves, every x is as at the piece's place in the file.
    int mechanism = kFixed;
    Grip grip = Grip::None;  ///< For a hold, what it takes.
    std::array<SurfaceEnd, 2> ends{};
    Spans drops;  ///< Where only one-ways are underfoot.
    Vec2 normal;  ///< Of a crawler's hold.
    /// One hold in a few, and those at the ends. Only these are jumped to.
    bool major = true;

    bool is_hold() const { return grip != Grip::None; }
    Span span() const { return {points.front().x, points.back().x}; }
    SurfaceEnd end(int side) const { return ends[side < 0 ? 0 : 1]; }
    /// Whether it is always there, in the same place.
    bool stable() const { return mechanism == kFixed && blockers.empty(); }

    /// The x that are `margin` from a drop or spikes. A wall needs next to none.
    Span within(double margin) const;
    /// The point at `x`, or the nearer end.
    Vec2 at(double x) const;
    std::pair<Vec2, Vec2> segment_at(double x) const;
    Vec2 nearest(Vec2 point) const;
    bool operator==(const Surface&) const = default;
};

/// A place on a surface.
struct Spot {
    int surface = kNoSurface;
    double x = 0;

    explicit operator bool() const { return surface != kNoSurface; }
    bool operator==(const Spot&) const = default;
};

}  // namespace ledgehound
