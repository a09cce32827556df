#pragma once

#include "ai/agent.hpp"
#include "movement/controller.hpp"

namespace ledgehound {

/// Moves `body` and the probe on by a tick. False if the body is crushed, spiked or lost down a
/// pit.
inline bool survives(Body& body, Buttons buttons, const Gait& gait, Probe& probe) {
    const Vec2 before = body.position;
    probe.set_tick(probe.tick() + 1);
    return !step(body, buttons, gait, probe).crushed &&
           body.position.y <= probe.terrain().abyss() &&
           !touches_spikes(gait.box(before), body.position - before, probe);
}

/// A copy of a body, to be run ahead on the real controller. It borrows the agent's probe, and puts
/// its tick back afterwards.
class Foresight {
public:
    explicit Foresight(const Agent& agent)
        : agent_(agent), body_(agent.body), start_(agent.now()) {}
    Foresight(const Foresight&) = delete;
    Foresight& operator=(const Foresight&) = delete;
    ~Foresight() { agent_.probe.set_tick(start_); }

    const Body& body() const { return body_; }
    Tick now() const { return agent_.now(); }
    bool survives(Buttons buttons) {
        return ledgehound::survives(body_, buttons, agent_.gait(), agent_.probe);
    }

private:
    Agent agent_;
    Body body_;
    Tick start_;
};

}  // namespace ledgehound
