#pragma once

#include "movement/body.hpp"
#include "movement/gait.hpp"
#include "physics/probe.hpp"

namespace ledgehound {

/// The one controller. Moves `body` into the probe's tick from the one before, for the player,
/// for enemies, and for every jump that the baker or a mind tries out.
StepReport step(Body& body, Buttons buttons, const Gait& gait, Probe& probe);

/// A body at rest at `feet`, lifted out of any ground that it is in.
Body place_body(Vec2 feet, const Gait& gait, Probe& probe);

/// Knockback: replaces the body's velocity, ends a dash, and loosens any grip.
void knock(Body& body, Vec2 velocity);

/// Call before each step of a swing's wind-up, `ticks_left` of which are still to come. When its
/// lunge is due, a body on the ground that holds the way it is `facing` is sent that way. True if
/// it was.
bool lunge(Body& body, Buttons buttons, const Attack& swing, int facing, Tick ticks_left);

/// Throws a body `height` up, as a spring does, and gives back its air jumps and its dash.
void bounce(Body& body, double height, const Gait& gait);

/// Pushes a body `dx` to the side, as far as the terrain allows, and stops it running back.
void hold_back(Body& body, double dx, const Gait& gait, Probe& probe);

/// The speed that `buttons` ask for.
double wanted_speed(Buttons buttons, const Gait& gait);

/// The speed on a ladder or a wall, which has no run-up. `walk` slows it.
double climbing_speed(Grip grip, Buttons buttons, const Gait& gait);

/// The way along a wall or ceiling that goes clockwise round its piece.
constexpr Vec2 clockwise_along(Vec2 normal) {
    return {-normal.y, normal.x};
}

}  // namespace ledgehound
