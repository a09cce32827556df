#pragma once

#include "analysis/solver/attempt.hpp"

namespace ledgehound {

/// Plays the buttons in a fresh world, on seed 0 and with no assists.
inline Attempt replay(const std::shared_ptr<const Stage>& stage, const Inputs& inputs,
                      bool enemies) {
    Attempt attempt{World(stage, {.enemies = enemies})};
    Playback playback(inputs);
    while (attempt.now() < duration(inputs)) attempt.step(playback.next());
    return attempt;
}

}  // namespace ledgehound
