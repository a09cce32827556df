#pragma once

#include "view/scene/scene.hpp"

namespace ledgehound {

/// Health, loot, time, cooldowns, a boss's health, and an arena's wave and points.
void draw_hud(sf::RenderTarget& target, const World& world, const SceneOptions& options);

}  // namespace ledgehound
