#pragma once

#include "ai/agent.hpp"

namespace ledgehound {

/// What a watcher can tell of a body's rhythm: whether it is repeating itself exactly, and if not,
/// whether it last jumped, and last dashed, as soon as it could.
class Habits {
public:
    /// After each of its steps.
    void note(Buttons held, const Body& body, const StepReport& report);

    /// What it will hold on the step that is `ahead` of the next, if it has been repeating itself.
    std::optional<Buttons> repeats(Tick ahead) const;
    bool hops() const { return hops_ && grounded_for_ <= kAtOnce; }
    bool dashes() const { return dashes_ && dash_ready_for_ <= kAtOnce; }

private:
    /// A jump or a dash within this of being possible was made as soon as it could be.
    static constexpr Tick kAtOnce = 12;
    static constexpr Tick kLongestPeriod = 192;

    std::array<Buttons, kLongestPeriod> held_{};  ///< By tick, in a ring.
    /// For each period less one, for how long the buttons have been those of a period before.
    std::array<std::int16_t, kLongestPeriod> streaks_{};
    Tick ticks_ = 0;
    Tick period_ = 0;  ///< Zero if there is none.
    Tick grounded_for_ = kAtOnce + 1;
    Tick dash_ready_for_ = kAtOnce + 1;
    bool hops_ = false;
    bool dashes_ = false;
};

/// Where the target will be if it carries on as it is, on the real controller. It is worked out
/// once a tick, and only if some mind asks.
class Forecast {
public:
    /// `role` must outlive it.
    Forecast(const Body& body, Tick stunned, const Role& role, const Habits& habits)
        : body_(body), stunned_(stunned), role_(role), habits_(habits) {}

    /// Its box after that many steps; or `kNowhere` if it will be dodging then. `probe` must be at
    /// the tick that the body was stepped into.
    Box box_after(Tick ticks, Probe& probe);

private:
    Body body_;
    Tick stunned_;
    const Role& role_;
    Habits habits_;
    std::vector<Box> path_;
};

}  // namespace ledgehound
