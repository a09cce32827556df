#pragma once

#include "view/scene/heist_things.hpp"

namespace ledgehound {

/// Tiles out of view at which a thing may still show.
inline constexpr double kThingMargin = 4;

enum class Depth { BehindGround, BeforeGround };

/// The things of the level that are drawn at `depth`.
void paint_things(const Moment& moment, const Machinery& machinery, Depth depth);

/// Dots that run from a lever or a plate toward a door.
void paint_pointer(const Moment& moment, Vec2 from, Vec2 to, double opacity);

struct PickupLook {
    Colour colour;
    double burst = 0;  ///< The size of the sparkle as it is taken, in tiles.
    /// `phase` grows with time.
    void (*paint)(Painter&, Vec2 at, double phase) = nullptr;
};

PickupLook look_of(PickupKind kind);

}  // namespace ledgehound
