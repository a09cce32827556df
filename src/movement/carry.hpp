#pragma once

#include "movement/mover.hpp"

namespace ledgehound {

/// Lets mechanisms act on a body before it moves itself: carry it, push it, vanish beneath it or
/// appear around it. False if that crushes it.
bool ride_mechanisms(Mover& mover, Body& body, const Gait& gait, Probe& probe);

}  // namespace ledgehound
