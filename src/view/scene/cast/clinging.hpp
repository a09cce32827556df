#pragma once

#include "sim/character.hpp"
#include "view/draw/frame.hpp"

// How a crawler that is long and low is drawn. Its box stays upright, but its figure turns.
namespace ledgehound {

/// A tall one stays upright instead, and climbs with its hands.
bool crawls_flat(const Gait& gait);
/// Whether it does, and is on a wall or a ceiling now.
bool lies_on_wall(const Character& character);

/// Where a figure's feet are, seen from the middle of its box.
struct CrawlPose {
    double angle = 0;  ///< Radians clockwise from standing on a floor.
    double depth = 0;  ///< Tiles.

    /// The frame of the feet, for a body whose box stands at `feet`.
    Frame frame(const Gait& gait, Vec2 feet) const;
    /// For a goal that has moved on from `before`. It keeps up with a small move, and of its lag
    /// behind a sudden one it keeps the share `kept`.
    CrawlPose following(const CrawlPose& before, const CrawlPose& goal, double kept) const;
};

/// Square on the face that it stands on or clings to; in the air, upright.
CrawlPose plain_crawl_pose(const Character& character);
/// On the nearest point of that ground, so that it turns round a corner which its box overhangs.
CrawlPose close_crawl_pose(const Character& character, Vec2 feet, Probe& probe);

/// The way that it faces in the frame of its pose, or 0 if it is at rest there and may stay as it
/// was.
int heading_of(const Character& character);

}  // namespace ledgehound
