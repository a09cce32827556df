#pragma once

#include "nav/timed/timed_search.hpp"

namespace ledgehound {

/// The buttons for each tick of a crossing, and where they take the body. The simulation is
/// deterministic, so they do just that unless the body is hit or the switches change.
///
/// Only so much of a long plan is played ahead at a time, or taking it on would stall a tick.
class TimedPlan {
public:
    /// A plan is played this far ahead, and again when half of that is left.
    static constexpr Tick kLookahead = 12 * kTicksPerSecond;

    /// The body at one tick.
    struct Frame {
        Vec2 position;
        bool grounded = true;
    };

    /// Plays what is left of a solution that began at `began`, from `body` as it really is at the
    /// probe's tick. Nothing unless that does no harm and leads where the solution does.
    static std::optional<TimedPlan> replay(const TimedSearch::Solution& solution, Tick began,
                                           const Body& body, const Gait& gait, Probe& probe,
                                           Claimant claimant);
    /// The same for the rest of this plan, once it `needs_more` or is no longer `up_to_date`.
    std::optional<TimedPlan> replayed(const Body& body, const Gait& gait, Probe& probe,
                                      Claimant claimant) const;

    /// False if someone else has cracked ground or moved a door near its path.
    bool up_to_date(const Switches& switches) const;
    /// Whether the part that has been played ahead is running out, short of the end.
    bool needs_more(Tick now) const;
    /// Whether the body is where it should be, and there is more to do.
    bool is_followed_by(const Body& body, Tick now) const;

    Tick end() const { return began_ + static_cast<Tick>(buttons_.size()); }
    Tick played_to() const { return start_ + static_cast<Tick>(frames_.size()) - 1; }
    Tick arrival() const { return solution_.arrival; }
    bool open_ended() const { return solution_.open_ended; }
    /// For the tick after `now`.
    Buttons buttons(Tick now) const { return now < end() ? buttons_[now - began_] : Buttons{}; }
    /// The first or the last, for a tick outside those that have been played ahead.
    const Frame& frame(Tick tick) const;
    /// How long from `now` it holds nothing. `kNever` if it holds nothing more.
    Tick idle_for(Tick now) const;
    const std::vector<Crack>& cracks() const { return cracks_; }

private:
    /// A door or crumbling piece near the path, as the plan finds it and as it leaves it.
    struct Assumption {
        int mechanism = kFixed;
        Outage before;
        Outage after;
    };

    TimedSearch::Solution solution_;
    Tick began_ = 0;
    std::vector<Buttons> buttons_;  ///< For each tick from then.
    Tick start_ = 0;                ///< Of the frames.
    std::vector<Frame> frames_;
    std::vector<Crack> cracks_;
    std::vector<Assumption> assumptions_;
};

}  // namespace ledgehound
