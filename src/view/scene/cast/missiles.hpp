#pragma once

#include "view/scene/moment.hpp"

namespace ledgehound {

inline const Colour kTentacle = rgb(0xb061d8);
inline const Colour kSnake = rgb(0x86d858);

/// The arrow of one who is drawing a bow. The painter must be at its feet and face its way.
void paint_nocked(const Moment& moment, const Character& archer);

void paint_missiles(const Moment& moment);

/// With its head at the origin, going right. It is about a tile long.
void paint_snake(Painter& painter, double seconds);
void paint_tentacle(Painter& painter, Vec2 root, Vec2 tip, double seconds);

}  // namespace ledgehound
