#pragma once

#include <string_view>

#include "level/pack_assets.hpp"
#include "view/draw/painter.hpp"
#include "view/scene/stance.hpp"

// The game's art without a world, for the title screen and menus. Positions are in pixels.
namespace ledgehound {

/// Fills the target with a theme's sky and skyline, drifting slowly with `seconds`.
void draw_backdrop(sf::RenderTarget& target, std::string_view theme, double seconds,
                   const PackAssetsPtr& pack = {});

struct Portrait {
    std::string_view archetype = "hero";  ///< A shipped one.
    Stance stance = Stance::Idle;
    double seconds = 0;  ///< Runs the animation.
    int facing = 1;
};

/// One character, with `scale` pixels to a tile. The hero is about 1.5 tiles tall.
void draw_portrait(sf::RenderTarget& target, const Portrait& portrait, Vec2 feet, double scale);

}  // namespace ledgehound
