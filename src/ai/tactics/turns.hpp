#pragma once

#include "core/ticks.hpp"

namespace ledgehound {

/// Spaces out the swings of a pack, so that each can be seen and answered. The wait is shorter for
/// one from the other side, which is how attackers come to take turns.
class Turns {
public:
    /// Whether a swing may land at `blow`, from the target's `side`.
    bool allows(Tick blow, int side, Tick gap) const {
        return !taken_ || blow >= blow_ + (side == side_ ? gap * 3 / 2 : gap);
    }
    void take(int id, Tick blow, int side) {
        taken_ = true;
        id_ = id;
        blow_ = blow;
        side_ = side;
    }
    /// For a swing that was cancelled.
    void give_up(int id) { taken_ = taken_ && id != id_; }

private:
    bool taken_ = false;
    int id_ = 0;
    Tick blow_ = 0;
    int side_ = 0;
};

}  // namespace ledgehound
