#pragma once

#include "sim/world.hpp"
#include "view/draw/camera.hpp"

namespace ledgehound {

/// Widens the camera until a horde is in view. It does nothing in other levels.
class HordeZoom {
public:
    static constexpr double kWidest = 2.3;
    /// The nearest so many of the living are kept in view. The rest are stragglers.
    static constexpr double kShare = 0.95;

    explicit HordeZoom(const Level& level);

    void after_tick(const World& world, const Camera& camera);
    /// For `Camera::widening`.
    double widening(double alpha) const { return std::lerp(previous_, widening_, alpha); }

private:
    bool active_;
    double widening_ = 1;
    double previous_ = 1;
};

}  // namespace ledgehound
