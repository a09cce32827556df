#pragma once

#include <string_view>

#include "level/pack_assets.hpp"
#include "view/draw/painter.hpp"

// Art that only menus use. Each emblem is about `size` across, in the painter's units.
namespace ledgehound {

/// A hound's head against the moon: the game's icon.
void paint_badge(Painter& painter, Vec2 centre, double size);
void paint_padlock(Painter& painter, Vec2 centre, double size);
void paint_hourglass(Painter& painter, Vec2 centre, double size);
/// It flutters with `seconds`.
void paint_pennant(Painter& painter, Vec2 foot, double size, double seconds);

/// A floating rock in a theme's colours, whose level top is centred on `top`. `variant` varies
/// its shape.
void paint_island(Painter& painter, Vec2 top, double width, std::string_view theme, int variant,
                  const PackAssetsPtr& pack = {});
/// The building that stands for a theme on the map, about 100 across and up to 140 tall.
void paint_landmark(Painter& painter, Vec2 foot, std::string_view theme, int variant,
                    const PackAssetsPtr& pack = {});

/// The point `t` of the way, from 0 to 1, along a leap that bulges `height` above the straight
/// line.
inline Vec2 along_leap(Vec2 from, Vec2 to, double height, double t) {
    return lerp(from, to, t) + kUp * (4 * height * t * (1 - t));
}

}  // namespace ledgehound
