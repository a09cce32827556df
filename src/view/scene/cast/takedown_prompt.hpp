#pragma once

#include "view/scene/moment.hpp"
#include "view/scene/scene.hpp"

namespace ledgehound {

/// The nearest that is open to a takedown and a few steps from the player. Null if none is.
const Enemy* takedown_target(const World& world);
/// The keys for it, over that enemy.
void draw_takedown_prompt(sf::RenderTarget& target, const Moment& moment,
                          const SceneOptions& options);

}  // namespace ledgehound
