#pragma once

#include "core/box.hpp"
#include "view/draw/frame.hpp"

namespace ledgehound {

/// Which part of the world a window shows.
class Camera {
public:
    static constexpr double kPlayTiles = 15;

    /// Whom to follow.
    struct Subject {
        Vec2 feet;
        Vec2 velocity;
        int facing = 1;
        bool grounded = true;
    };

    /// Shows the whole of `region`, centred, in a window of this size.
    static Camera fitting(const Box& region, Vec2 window);

    Vec2 centre;
    Vec2 window{1280, 720};  ///< Pixels.
    /// The zoom: this many tiles fit in the window's height, or in its width if that is less.
    double tiles = kPlayTiles;
    /// It takes in this many times as much. Unlike the zoom it may change every frame, since what
    /// is painted ahead is kept at the `base_scale` and shrunk.
    double widening = 1;

    /// Pixels to a tile.
    double scale() const { return base_scale() / widening; }
    double base_scale() const { return std::max(std::min(window.x, window.y), 1.0) / tiles; }
    /// For a painter that works in tiles. It moves by whole pixels, so still things never shimmer.
    Frame frame() const;
    Vec2 to_pixel(Vec2 point) const { return frame()(point); }
    Vec2 to_world(Vec2 pixel) const { return (pixel - frame().origin) / scale(); }
    Box visible() const { return {to_world({}), to_world(window)}; }

    /// Eases toward the subject, looking ahead of it, and keeps within `bounds` but for their open
    /// top.
    void follow(const Subject& subject, const Box& bounds, double seconds);
    /// Goes at once to where `follow` would come to rest.
    void jump_to(const Subject& subject, const Box& bounds);
    /// A jolt, from 0 to 1, which dies away as it follows.
    void shake(double strength) { jolt_ = std::max(jolt_, strength); }

private:
    Vec2 goal(const Subject& subject, const Box& bounds) const;
    Vec2 half_view() const { return window / scale() / 2; }

    double ahead_ = 0;  ///< Tiles.
    double floor_ = 0;  ///< The height that it watches, which a small jump leaves alone.
    double jolt_ = 0;
    double clock_ = 0;
};

}  // namespace ledgehound
