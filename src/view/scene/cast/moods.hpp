#pragma once

#include "view/scene/moment.hpp"
#include "view/scene/scene.hpp"

// What shows over an enemy's head.
namespace ledgehound {

enum class Mood {
    Calm,
    Suspicious,  ///< "?": it has heard something, or has lost the player.
    Certain,     ///< "!": it has just noticed the player.
};

Mood mood_of(const Enemy& enemy);

/// The mark of a mood that is `ticks` old, and its health once it is wounded.
void paint_mood(const Moment& moment, const Enemy& enemy, Mood mood, double ticks);

/// The nearest that is open to a takedown and a few steps from the player. Null if none is.
const Enemy* takedown_target(const World& world);
/// The keys for it, over that enemy.
void draw_takedown_prompt(sf::RenderTarget& target, const Moment& moment,
                          const SceneOptions& options);

}  // namespace ledgehound
