#pragma once

#include "view/scene/art/theme.hpp"

namespace ledgehound {

/// Fills the target with a theme's sky and layers. `travel` is how far the camera has gone, in
/// tiles: rightward in x, and upward from the bottom of the level in y.
void draw_backdrop(sf::RenderTarget& target, const Theme& theme, Vec2 travel, double seconds,
                   double dimming = 0);

}  // namespace ledgehound
