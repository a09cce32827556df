#pragma once

#include "view/scene/ground/machinery.hpp"

namespace ledgehound {

enum class Depth { BehindGround, BeforeGround };

/// The things of the level that are drawn at `depth`.
void paint_things(const Moment& moment, const Machinery& machinery, Depth depth);

struct PickupLook {
    Colour colour;
    double burst = 0;  ///< The size of the sparkle as it is taken, in tiles.
    /// `phase` grows with time.
    void (*paint)(Painter&, Vec2 at, double phase) = nullptr;
};

PickupLook look_of(PickupKind kind);

}  // namespace ledgehound
