#pragma once

#include "level/archetype.hpp"
#include "view/scene/art/rig.hpp"

namespace ledgehound {

/// A value for each `Channel` of a rig.
using Posture = std::vector<double>;

/// Idle, walk, run and the like repeat, once for each whole of `phase`. The others run from 0 to 1
/// and stay there. `seconds` moves the channels that the stance leaves idle.
Posture posture_of(const Rig& rig, Stance stance, double phase, double seconds);

/// Replaces the channels that the rig's `shield_down` clip has.
void lower_shield(const Rig& rig, Posture& posture);

bool repeats(Stance stance);
/// Whether it takes both hands.
bool needs_hands(Stance stance);

/// A rig, posed.
struct Figure {
    const Rig* rig = nullptr;
    Posture posture;
    Vec2 wind;  ///< Past it, in tiles a second, with x forward. It lifts the streamers.
    double seconds = 0;
    bool disarmed = false;  ///< Without the parts that drop.
    bool slung = false;     ///< With what it holds on its back.

    /// Each bone's frame, within that of the feet.
    std::vector<Frame> frames(const Frame& feet) const;
    /// With its feet at the painter's origin. A dark `contour` sets it off from the background.
    void paint(Painter& painter, bool contour) const;
    /// A band of `colour` round it, to paint it over.
    void paint_rim(Painter& painter, Colour colour) const;
};

/// What to scale a rig by, to fill a body. Its proportions give only a little.
Vec2 fit(const Rig& rig, const Movement& body);

/// Tiles covered by one cycle of its legs.
double stride_of(const Rig& rig, const Movement& body, Stance stance);

}  // namespace ledgehound
