#pragma once

#include "movement/body.hpp"
#include "movement/gait.hpp"

namespace ledgehound {

/// The buttons that bring a body to rest at `x` soonest. It never presses against its run: letting
/// go brakes just as hard.
Buttons steer(const Body& body, double x, const Gait& gait);

/// Where a body that let go of everything now would stop.
double stopping_point(const Body& body, const Gait& gait);

}  // namespace ledgehound
