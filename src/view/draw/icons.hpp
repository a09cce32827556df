#pragma once

#include "view/draw/painter.hpp"

// Emblems shared by the world, the HUD and menus. Each is about `size` across, in the painter's
// units. One that is not `held` is a dark socket of the same shape.
namespace ledgehound {

void paint_heart(Painter& painter, Vec2 centre, double size, bool held = true);
void paint_relic(Painter& painter, Vec2 centre, double size, bool held = true);
void paint_claws(Painter& painter, Vec2 centre, double size);
void paint_key(Painter& painter, Vec2 centre, double size, Colour colour);
void paint_lock(Painter& painter, Vec2 centre, double size, Colour colour);
void paint_alarm_bell(Painter& painter, Vec2 centre, double size, Colour colour);
/// `spin` turns it about its upright axis, in radians.
void paint_coin(Painter& painter, Vec2 centre, double size, double spin = 0);
void paint_skull(Painter& painter, Vec2 centre, double size, Colour colour = ink::kPaper);

}  // namespace ledgehound
