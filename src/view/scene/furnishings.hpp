#pragma once

#include "view/scene/ground/machinery.hpp"

namespace ledgehound {

/// The exit, arena gates, checkpoints and levers, which stand behind the ground.
void paint_fixtures(const Moment& moment, const Machinery& machinery);

/// Coins, hearts and relics that are still there.
void paint_pickups(const Moment& moment);

}  // namespace ledgehound
