#pragma once

#include "sim/world.hpp"

namespace ledgehound {

/// What the player must touch to leave by an exit that stands at `at`.
Box exit_box(Vec2 at);

/// What ends each tick: pickups, checkpoints, the exit, an arena's waves, and news of mechanisms.
class Rules {
public:
    Rules(World& world, Probe& probe) : world_(world), level_(world.level()), probe_(probe) {}

    void apply();

private:
    void announce_mechanisms();
    void collect_pickups();
    void touch_checkpoints();
    void run_arena(const Arena& arena);

    World& world_;
    const Level& level_;
    Probe& probe_;
};

}  // namespace ledgehound
