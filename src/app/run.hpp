#pragma once

#include "app/loaded_level.hpp"
#include "app/tick_clock.hpp"
#include "replay/timeline.hpp"

namespace ledgehound {

/// How a run ended, for the results screen.
struct Result {
    Score score;
    Record best_before;
    bool assisted = false;
    bool recorded = false;
    Difficulty difficulty = Difficulty::Normal;
    Record earned;   ///< By this run alone.
    Record earlier;  ///< In other forms of the level.
    Trace trace;
    std::optional<Ghost> ghost;  ///< Of a whole run that was played with no assist.
};

/// One go at a level in real time, retries included: a timeline, its clock, and the pacing of
/// blows, deaths and wins. It has no window, so tests can drive it.
class Run {
public:
    /// A recording, or a run that goes on from its checkpoint, keeps its own seed and difficulty.
    Run(const LoadedLevel& level, std::uint64_t seed, Difficulty difficulty = Difficulty::Normal);

    /// Using either of them for one tick makes the run `assisted`.
    void set_assists(double speed, bool invulnerable);
    /// One tick. The caller takes it from the `clock` first. After a step back, a paused clock
    /// retraces what happened, and a running one lets the player do otherwise.
    void step(Buttons buttons);
    /// Makes the run `assisted`. Returns how many ticks it could go.
    Tick step_back(Tick ticks);
    /// It also hands the buttons of a run that is being watched to the player.
    void retry();
    /// A new run in a new version of the level, from where the player is.
    Run carried_on_in(const LoadedLevel& level) const;

    /// A recording is being watched, and has run out with the level still undecided.
    bool ran_out() const;
    /// The player is dead, and has had a moment to see why.
    bool retry_due() const;
    /// Won, or dead in an arena, and likewise.
    bool results_due() const;
    /// The same, without the wait.
    bool over() const;

    /// What it has earned so far.
    Record record() const;
    bool assisted() const { return assisted_; }
    bool watching() const { return watching_; }
    const World& world() const { return timeline_.world(); }
    const Timeline& timeline() const { return timeline_; }
    /// Empty in an arena.
    const Trace& trace() const { return trace_; }
    TickClock& clock() { return clock_; }

private:
    explicit Run(Timeline timeline) : timeline_(std::move(timeline)) { trace_.note(world()); }

    Timeline timeline_;
    Trace trace_;
    TickClock clock_;
    std::optional<Playback> script_;
    bool watching_ = false;  ///< The script or the recording has the buttons.
    bool invulnerable_ = false;
    bool assisted_ = false;
};

}  // namespace ledgehound
