#pragma once

#include "ai/agent.hpp"
#include "movement/controller.hpp"

namespace ledgehound {

/// A copy of a body and of the switches, to be run ahead of time on the real controller.
class Foresight {
public:
    explicit Foresight(const Agent& agent)
        : role_(agent.role),
          body_(agent.body),
          switches_(*agent.probe.switches()),
          probe_(agent.probe.terrain(), switches_, agent.now()) {}
    Foresight(const Foresight&) = delete;
    Foresight& operator=(const Foresight&) = delete;

    Agent agent() { return {role_, body_, probe_}; }
    const Body& body() const { return body_; }
    Tick now() const { return probe_.tick(); }

    /// One more tick. False if the body is crushed, spiked or lost down a pit.
    bool survives(Buttons buttons) {
        const Vec2 before = body_.position;
        probe_.set_tick(now() + 1);
        if (step(body_, buttons, role_.gait, probe_).crushed) return false;
        switches_.tread(body_.carrier(), now());
        return body_.position.y <= probe_.terrain().abyss() &&
               !touches_spikes(role_.gait.box(before), body_.position - before, probe_);
    }

private:
    const Role& role_;
    Body body_;
    Switches switches_;
    Probe probe_;
};

}  // namespace ledgehound
