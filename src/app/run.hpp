#pragma once

#include "app/loaded_level.hpp"
#include "app/tick_clock.hpp"

namespace ledgehound {

/// How a run ended, for the results screen.
struct Result {
    Score score;
    Record best_before;
    bool assisted = false;
    bool recorded = false;
};

/// One go at a level in real time, retries included: a world, its clock, and the pacing of blows,
/// deaths and wins. It has no window, so tests can drive it.
class Run {
public:
    Run(const LoadedLevel& level, std::uint64_t seed);

    /// Using either of them for one tick makes the run `assisted`.
    void set_assists(double speed, bool invulnerable);
    /// One tick of the world. The caller takes it from the `clock` first.
    void step(Buttons buttons);
    void retry();
    /// Starts afresh in a new version of the level, from where the player is.
    void carry_on_in(const LoadedLevel& level);

    /// The player is dead, and has had a moment to see why.
    bool retry_due() const;
    /// Won, or dead in an arena, and likewise.
    bool results_due() const;
    /// The same, without the wait.
    bool over() const;

    /// What it has earned so far.
    Record record() const;
    bool assisted() const { return assisted_; }
    const World& world() const { return world_; }
    TickClock& clock() { return clock_; }

private:
    std::uint64_t seed_;
    World world_;
    /// The level that it carried on in, until the first retry.
    std::shared_ptr<const Stage> resumed_;
    TickClock clock_;
    Tick since_outcome_ = 0;
    bool invulnerable_ = false;
    bool assisted_ = false;
};

}  // namespace ledgehound
