#pragma once

#include "sim/world.hpp"
#include "view/draw/painter.hpp"
#include "view/scene/art/theme.hpp"

namespace ledgehound {

/// What each part of a scene needs to paint one frame.
struct Moment {
    const World& world;
    const Theme& theme;
    Painter& painter;  ///< Works in tiles.
    Box visible;
    double alpha = 1;     ///< From the tick before the world's to its own.
    double widening = 1;  ///< The camera's.

    double tick() const { return std::max(world.tick() - 1 + alpha, 0.0); }
    double seconds() const { return tick() * kTickSeconds; }
    bool distant() const { return painter.frame.scale() < kDetailScale; }
    /// What stands for a thing when `distant`.
    void paint_speck(Vec2 feet, Colour colour) const {
        painter.rect({feet - Vec2{0.5, 1}, feet + Vec2{0.5, 0}}, colour);
    }
    bool sees(Vec2 point, double margin) const { return visible.grown(margin).contains(point); }
    Vec2 feet_of(const Character& character) const {
        return lerp(character.previous, character.body.position, alpha);
    }
};

}  // namespace ledgehound
