#pragma once

#include "view/scene/ground/machinery.hpp"

// Plates, bells, hiding places, the doorways of reserves, wards, and what the player carries.
namespace ledgehound {

void paint_plates(const Moment& moment, const Machinery& machinery);
void paint_bells(const Moment& moment);
void paint_hiding_places(const Moment& moment);
/// The curtain that is drawn over a hidden player.
void paint_drawn_curtain(const Moment& moment);
void paint_reserve_doorways(const Moment& moment);
/// A ring round each enemy that cannot be hurt yet.
void paint_wards(const Moment& moment);
/// The relic on the player's back, and the keys not yet used.
void paint_carried(const Moment& moment, const Machinery& machinery);

}  // namespace ledgehound
