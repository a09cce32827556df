#pragma once

#include "view/scene/cast/figure.hpp"
#include "view/scene/moment.hpp"

// What tells the player of an attack or a state of mind. Each has its own shape as well as colour.
namespace ledgehound {

inline const Colour kTentacle = rgb(0xb061d8);
inline const Colour kSnake = rgb(0x86d858);

/// For an enemy in an action: where its blow or shot will fall, or both ends of its teleport.
void paint_warning(const Moment& moment, const Enemy& enemy);

/// The glint of a wind-up, the sweep of a blow, a drawn arrow. The painter must be at the
/// character's feet and face its way; `body` is the frame that the figure was painted in.
void paint_swing(const Moment& moment, const Character& character, const Figure& figure,
                 const Frame& body);

/// "!" or "?" over its head, and its health once it is wounded.
void paint_mood(const Moment& moment, const Enemy& enemy);

void paint_missiles(const Moment& moment);

/// With its head at the origin, going right. It is about a tile long.
void paint_snake(Painter& painter, double seconds);
void paint_tentacle(Painter& painter, Vec2 root, Vec2 tip, double seconds);

}  // namespace ledgehound
