#pragma once

#include <cmath>

#include "core/ticks.hpp"

namespace ledgehound {

/// Turns frames of any length into the simulation's fixed ticks:
///
///     clock.advance(frame_seconds);
///     while (clock.take_tick()) world.step(buttons);
///     draw(world, clock.blend());
class TickClock {
public:
    /// A longer frame counts as this long. A slow machine then slows the game down, instead of
    /// owing more ticks with every frame.
    static constexpr double kLongestFrame = 0.2;

    /// Returns the seconds of game time that pass, for animation.
    double advance(double frame_seconds);
    bool take_tick();
    /// Gives up the whole ticks that are due. Single steps are kept.
    void drop_owed() { owed_ -= std::floor(owed_); }
    /// Where to draw between the last two ticks, from 0 to 1.
    double blend() const;

    /// Lets this many ticks' time go by with the world still, which gives a blow its weight.
    void freeze(Tick ticks);
    /// The player's assist: 1 is full speed.
    void set_speed(double speed) { speed_ = speed; }

    /// For studying the game: a further factor on the speed.
    void set_slow_motion(double factor) { slow_motion_ = factor; }
    /// While paused, ticks come only from `single_step`.
    void set_paused(bool paused);
    bool paused() const { return paused_; }
    /// Pauses, and lets exactly one more tick be taken.
    void single_step();

    bool at_full_speed() const { return speed_ * slow_motion_ >= 1 && !paused_; }

private:
    double owed_ = 0;  ///< Ticks.
    double speed_ = 1;
    double slow_motion_ = 1;
    Tick frozen_ = 0;
    Tick steps_ = 0;
    bool paused_ = false;
    bool still_ = false;  ///< The last tick has been shown in full, so drawing must not go back.
};

}  // namespace ledgehound
