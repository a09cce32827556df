#pragma once

#include "core/ticks.hpp"

namespace ledgehound {

/// Shares out planning among all minds, so that no tick takes long however many there are. Effort
/// is counted in searches of the terrain, as a clock would make runs differ.
class ThinkBudget {
public:
    void begin_tick(int minds);
    /// Call before each mind thinks, in order of id.
    void turn_to(int id);

    /// What the mind whose turn it is may spend. One that is in danger may overdraw a little, which
    /// the next ticks pay back.
    int available(bool in_danger) const;
    void charge(int effort);

private:
    int allowance_ = 0;
    int unopened_ = 0;  ///< This tick's allowance, until the mind whose turn it is comes up.
    int thinker_ = 0;
    int turn_ = 0;       ///< Lower ids have had theirs.
    int next_turn_ = 0;  ///< Who used up this tick's allowance, or zero.
    Tick turn_length_ = 0;
};

}  // namespace ledgehound
