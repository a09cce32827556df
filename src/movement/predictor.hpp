#pragma once

#include <functional>
#include <vector>

#include "movement/controller.hpp"

namespace ledgehound {

/// Sets a probe to another tick, and puts it back at the end of the scope.
class ScopedTick {
public:
    ScopedTick(Probe& probe, Tick tick) : probe_(probe), saved_(probe.tick()) {
        probe.set_tick(tick);
    }
    ScopedTick(const ScopedTick&) = delete;
    ScopedTick& operator=(const ScopedTick&) = delete;
    ~ScopedTick() { probe_.set_tick(saved_); }

private:
    Probe& probe_;
    Tick saved_;
};

/// A body's course over some ticks.
struct Track {
    std::vector<Vec2> path;  ///< The start, then the position after each tick.
    Inputs inputs;
};

enum class Harm {
    None,
    Spiked,
    Crushed,
    Fell,    ///< Out of the level.
    Vetoed,  ///< By `MovePredictor::after_step`.
};
inline constexpr std::size_t kHarmKinds = static_cast<std::size_t>(Harm::Vetoed) + 1;

/// The one way to run a body ahead: a copy of it, on the real controller. The probe's tick follows
/// the copy, and is put back when the predictor goes.
class MovePredictor {
public:
    /// `body` is as it stands at the probe's tick.
    MovePredictor(const Body& body, const Gait& gait, Probe& probe)
        : body_(body), gait_(gait), probe_(probe), restore_(probe, probe.tick()) {}

    /// One tick. A body that begins in spikes may leave them unharmed.
    Harm step(Buttons buttons);

    /// Holds nothing for `ticks`. False as soon as it is harmed, or loses its footing or its hold.
    bool stands_for(Tick ticks);

    /// See `ledgehound::lunge`.
    void lunge(Buttons buttons, const Attack& swing, int facing, Tick ticks_left) {
        ledgehound::lunge(body_, buttons, swing, facing, ticks_left);
    }

    const Body& body() const { return body_; }
    /// Of the last step.
    const StepReport& report() const { return report_; }
    Tick now() const { return probe_.tick(); }

    /// Passing this near to spikes counts as touching them.
    double spike_clearance = 0;
    /// If set, each step's buttons and position are added to it.
    Track* track = nullptr;
    /// If set, it is shown each step's result, and returns whether that is allowed.
    std::function<bool(const Body&, Tick)> after_step;

private:
    Body body_;
    const Gait& gait_;
    Probe& probe_;
    ScopedTick restore_;
    StepReport report_;
    std::optional<bool> leaving_spikes_;  ///< Unknown until the first step.
};

}  // namespace ledgehound
