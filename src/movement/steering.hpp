#pragma once

#include "movement/body.hpp"
#include "movement/gait.hpp"

namespace ledgehound {

/// The buttons that bring a body to rest at `x` soonest. It never presses against its run: letting
/// go brakes just as hard.
Buttons steer(const Body& body, double x, const Gait& gait);

/// For a body on a ladder, a wall or a ceiling: the buttons that take it toward `point`, by no
/// detour. None once it is as near as it can stop.
Buttons climb_toward(const Body& body, Vec2 point, const Gait& gait);

/// The buttons that take a crawler `way` round its piece: 1 is clockwise.
Buttons crawl_buttons(const Body& body, int way);

/// Where a body that let go of everything now would stop.
double stopping_point(const Body& body, const Gait& gait);

/// How far off that is.
inline double braking_distance(const Body& body, const Gait& gait) {
    return std::abs(stopping_point(body, gait) - body.position.x);
}

}  // namespace ledgehound
