#pragma once

#include "ai/agent.hpp"
#include "movement/controller.hpp"
#include "nav/flight.hpp"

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
class MovePredictor {
public:
    explicit MovePredictor(const Agent& agent)
        : agent_(agent), body_(agent.body), start_(agent.now()) {}
    MovePredictor(const MovePredictor&) = delete;
    MovePredictor& operator=(const MovePredictor&) = delete;
    ~MovePredictor() { agent_.probe.set_tick(start_); }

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

/// Whether heading for `spot` would soon bring the body up against something, or to harm.
bool walk_is_blocked(const Agent& agent, Spot spot);

/// For how many more ticks, up to `most`, heading for `spot` and stopping there leaves time to get
/// out of harm's way. Negative if it does not now.
Tick safe_for(const Agent& agent, Spot spot, Tick most);

/// Whether that is safe for `ticks` after `flight` lands, heading for `x` on that surface.
bool safe_after(const Agent& agent, const Flight& flight, double x, Tick ticks = 0);

}  // namespace ledgehound
