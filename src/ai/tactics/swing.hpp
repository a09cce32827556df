#pragma once

#include "ai/situation.hpp"

namespace ledgehound {

/// The buttons of one swing, from its press to its blow.
struct Swing {
    int facing = 1;
    bool upward = false;
    bool runs = false;  ///< It keeps running through the wind-up.
    bool lunges = false;
    Tick jump_before = 0;  ///< It jumps this long before the blow, or not at all if zero.
    Tick wind_up = 0;
    Tick age = 0;

    /// For the next tick, which it then counts.
    Buttons next(const Body& body, const Attack& attack);
};

/// Whether it is the agent's turn, and a swing begun now would not be wasted.
bool may_swing(const Situation& situation);

/// The plainest swing that, begun now, meets the target where it will be and leaves the agent safe.
/// It is proven on the real controller. Unless it `may_move`, it only stands and swings.
std::optional<Swing> choose_swing(const Situation& situation, bool may_move);

}  // namespace ledgehound
