#pragma once

#include "physics/terrain.hpp"
#include "view/draw/painter.hpp"

namespace ledgehound {

inline constexpr double kPatchMargin = 4;
/// The least upward part of the normal of what is drawn as a floor.
inline constexpr double kFloorLift = 0.55;

/// Of cells laid side by side, exactly one owns any point.
inline bool owns(const Box& cell, Vec2 point) {
    return cell.contains(point) && point.x < cell.max.x && point.y < cell.max.y;
}

/// Some solid ground, cut into convex parts, and the edges around it.
struct Patch {
    std::vector<Polygon> parts;
    std::vector<Edge> edges;

    bool solid_at(Vec2 point) const;
    /// Paints what the convex `shape` shares with the ground.
    void inlay(Painter& painter, const Polygon& shape, Colour colour) const;
};

/// Cuts patches from the fixed terrain. Ground that touches the left, right or bottom of the
/// bounds goes on beyond them.
class PatchCutter {
public:
    explicit PatchCutter(const Terrain& terrain) : terrain_(&terrain) {}

    /// The solids in `region`, and the edges of every material.
    Patch patch(const Box& region);

private:
    bool continue_past_bounds(const Edge& edge, const Box& region, Patch& patch) const;

    const Terrain* terrain_;
    std::vector<std::vector<Polygon>> parts_;  ///< By piece, each cut when first seen.
};

}  // namespace ledgehound
