#pragma once

#include "ai/follower.hpp"

namespace ledgehound {

/// Finds a moment to step on to ground that moves or vanishes, by playing the whole crossing
/// through in the mind, as far as firm ground or the goal. That can be seconds of imagined time, so
/// it is done in slices, and for a take-off that is still to come:
///
///     now          moment
///      |-- lead ---|                 The mind runs faster than the world. By the time that the
///      . . waits . jumps . rides . .   world gets to `moment`, it knows how that ends.
class Forethought {
public:
    /// `follower` is about to take its next link, no sooner than `lead` from now.
    Forethought(const Agent& agent, const Follower& follower, Tick lead);

    /// Goes on for as long as the pack's allowance lasts. With no lead, it weighs only this tick.
    void think(const Agent& agent);

    /// The take-off that it is weighing or has chosen, and the body as it will be then.
    Tick moment() const { return moment_; }
    const Body& body() const { return waiting_; }
    std::uint64_t revision() const { return revision_; }
    /// The jump that it is weighing or has chosen, if any.
    const Pilot* pilot() const { return options_.empty() ? nullptr : &options_.front(); }
    /// Whether that jump gets across.
    bool sure() const { return sure_; }

private:
    /// One crossing, part of the way through.
    struct Trial {
        Follower follower;
        Body body;
        Switches switches;
        Tick tick = 0;
    };

    bool find_options(const Agent& agent);
    /// Nothing if the allowance runs out first.
    std::optional<bool> play(Trial& trial, const Agent& agent) const;
    std::optional<bool> judge(const Trial& trial, Router& router) const;

    Follower follower_;
    Tick lead_;
    std::uint64_t revision_;
    Tick moment_;
    Body waiting_;
    Tick next_moment_;
    std::vector<Pilot> options_;  ///< Those that land, from `waiting_` at `moment_`.
    std::optional<Trial> trial_;  ///< Of the first option.
    bool sure_ = false;
};

}  // namespace ledgehound
