#pragma once

#include "view/scene/ground/machinery.hpp"
#include "view/scene/scene.hpp"

namespace ledgehound {

/// The part of a window that the HUD's plaques leave free, in pixels.
Box clear_of_hud(Vec2 window);

/// Whether the player has the relic, and is to get out with it.
bool escaping(const World& world);

/// Health, loot, keys, time, cooldowns, the alarm, the way out, a boss's health, and an arena's
/// wave.
void draw_hud(sf::RenderTarget& target, const Moment& moment, const Machinery& machinery,
              const SceneOptions& options);

}  // namespace ledgehound
