#pragma once

#include "ai/agent.hpp"

namespace ledgehound {

/// What a watcher can tell of a body's rhythm: whether it last jumped, and last dashed, as soon as
/// it could.
class Habits {
public:
    /// After each of its steps.
    void note(const Body& body, const StepReport& report);

    bool hops() const { return hops_ && grounded_for_ <= kAtOnce; }
    bool dashes() const { return dashes_ && dash_ready_for_ <= kAtOnce; }

private:
    static constexpr Tick kAtOnce = 12;

    Tick grounded_for_ = kAtOnce + 1;
    Tick dash_ready_for_ = kAtOnce + 1;
    bool hops_ = false;
    bool dashes_ = false;
};

/// Where the target will be if it carries on as it is, on the real controller. It is worked out
/// once a tick, and only if some mind asks.
class Forecast {
public:
    Forecast(const Body& body, const Gait& gait, const Habits& habits)
        : body_(body), gait_(gait), habits_(habits) {}

    /// Its box after that many steps. `probe` must be at the tick that the body was stepped into.
    Box box_after(Tick ticks, Probe& probe);

private:
    Body body_;
    const Gait& gait_;
    Habits habits_;
    std::vector<Vec2> path_;
};

}  // namespace ledgehound
