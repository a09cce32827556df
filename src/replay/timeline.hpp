#pragma once

#include <map>

#include "replay/recording.hpp"

namespace ledgehound {

/// A run that is recorded as it goes, and can be wound back and retraced. Its ticks count on
/// through retries, unlike the world's.
///
///     oldest snapshot          now             end of the recording
///     ───────┼──────────────────┼──────────────────────┤
///            └─ step_back ──────┴─ retrace ────────────┘
class Timeline {
public:
    /// It can always go back this far from the latest tick that it has reached.
    static constexpr Tick kReach = 10 * kTicksPerSecond;

    /// At the start of `recording`, whose moves, if it has any, lie ahead.
    Timeline(std::shared_ptr<const Stage> stage, Recording recording);

    /// Makes a new move, in place of any that lay ahead.
    void play(TickInput move);
    /// Makes the next recorded move. It must not be `at_end`.
    void retrace();
    /// As far as it can. Returns how many ticks that was.
    Tick step_back(Tick ticks);
    /// Forgets the moves that lie ahead.
    void cut();

    const World& world() const { return present_.world; }
    /// Ticks since the player won or died.
    Tick since_outcome() const { return present_.since_outcome; }
    Tick now() const { return now_; }
    bool at_end() const { return now_ == recording_.ticks(); }

    /// The hashes of the ticks that have been reached are this program's own.
    const Recording& recording() const { return recording_; }
    /// The first retraced tick, counting from 1, whose state was not as recorded.
    std::optional<Tick> first_difference() const { return first_difference_; }

private:
    struct Snapshot {
        World world;
        Tick since_outcome = 0;
        bool resumed = false;  ///< As in `Opening`, until the first retry.
    };

    /// Makes the next move, and returns the hash for it.
    std::uint16_t advance();
    void retry();

    std::shared_ptr<const Stage> stage_;
    Recording recording_;
    Tick now_ = 0;
    Snapshot present_;
    std::map<Tick, Snapshot> snapshots_;
    std::optional<Tick> first_difference_;
};

}  // namespace ledgehound
