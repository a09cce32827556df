#pragma once

#include "sim/world.hpp"

namespace ledgehound {

/// Whether it is after the player, and not merely looking into a noise.
inline bool gives_chase(const Enemy& enemy) {
    return enemy.alive() && !enemy.mind.unaware();
}

/// Widens the camera while the player is chased. It moves by ticks, and so stops in a pause.
class ChaseZoom {
public:
    static constexpr double kWidest = 1.22;

    void after_tick(const World& world);
    /// For `Camera::widening`.
    double widening(double alpha) const;

private:
    Tick held_ = 0;
    double progress_ = 0;  ///< From 0 to 1.
    double previous_ = 0;
};

}  // namespace ledgehound
