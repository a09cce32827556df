#pragma once

#include "sim/character.hpp"
#include "view/scene/stance.hpp"

// Reads from the simulation's state what a character should be seen to do.
namespace ledgehound {

/// A corpse fades out over its last ticks.
inline constexpr double kFadeTicks = 25;

/// Each id is this much further into a cycle than the last, so that no two move in step.
inline constexpr double kPhaseEach = 0.37;

struct AnimationState {
    Stance stance = Stance::Idle;
    double phase = 0;  ///< See `posture_of`. Zero where it follows from the ground covered.
};

/// What its legs are doing.
AnimationState movement_animation(const Character& character);

/// Cycles of a climb. They follow from where it is, so one that hangs still keeps its hold.
double climb_phase(Vec2 feet, double stride);

/// What takes the place of that, if anything. `mind` is null for the player.
std::optional<AnimationState> action_animation(const Character& character, const Mind* mind,
                                               double alpha);

bool shield_lowered(const Character& character);

/// The way that it looks, which in a swing is the swing's.
int facing_of(const Character& character);

/// From 0 to 1 through the wind-up, and on to 2 through the recovery.
double progress_of(const Action& action, double alpha);

}  // namespace ledgehound
