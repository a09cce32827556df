#pragma once

#include "view/scene/moment.hpp"

// What shows over an enemy's head.
namespace ledgehound {

enum class Mood {
    Calm,
    Suspicious,  ///< "?": it has heard something, or has lost the player.
    Certain,     ///< "!": it has just noticed the player.
};

/// Where its marks begin.
Vec2 overhead(const Moment& moment, const Enemy& enemy);

Mood mood_of(const Enemy& enemy);

/// The mark of a mood that is `ticks` old, and its health once it is wounded.
void paint_mood(const Moment& moment, const Enemy& enemy, Mood mood, double ticks);

}  // namespace ledgehound
