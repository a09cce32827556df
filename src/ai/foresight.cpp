#include "ai/foresight.hpp"

namespace ledgehound {
namespace {

/// How far ahead a crusher or moving spikes are looked for: time enough to back out.
constexpr Tick kHarmHorizon = 45;
/// Ground that goes later than this can still be left by a planned link.
constexpr Tick kFootingHorizon = 10;
constexpr double kAsGoodAsThere = 1;
/// A rider pushed this far back is being swept along the deck.
constexpr double kSwept = 1;

}  // namespace

bool walk_is_blocked(const Agent& agent, Spot spot) {
    const SurfaceMap& map = agent.role.router().surfaces();
    MovePredictor future(agent);
    for (Tick tick = 0; tick < kHarmHorizon; ++tick) {
        const double x = spot.x + map.offset(spot.surface, future.now()).x;
        if (std::abs(x - future.body().position.x) < kAsGoodAsThere) return false;
        if (!future.survives(steer(future.body(), x, agent.gait()))) return true;
        if (future.body().velocity.x == 0) return true;
    }
    return false;
}

bool safe_after(const Agent& agent, const Flight& flight, double x, Tick ticks) {
    if (!agent.probe.has_mechanisms(agent.gait().box(flight.body.position).grown(1))) return true;
    const Tick now = agent.now();
    agent.probe.set_tick(now + flight.ticks);
    const bool safe = safe_for({agent.role, flight.body, agent.probe}, {flight.landing.surface, x},
                               ticks) >= ticks;
    agent.probe.set_tick(now);
    return safe;
}

Tick safe_for(const Agent& agent, Spot spot, Tick most) {
    const SurfaceMap& map = agent.role.router().surfaces();
    // On a lift, ground is lost to something sweeping it, which must be jumped in good time.
    const bool lift = map.carrier(spot.surface) && !map.spins(spot.surface) &&
                      !map.carrier(spot.surface)->piece().switches();
    MovePredictor future(agent);
    double nearest = 1e9;
    for (Tick tick = 0; tick < most + kHarmHorizon; ++tick) {
        const double x = spot.x + map.offset(spot.surface, future.now()).x;
        const double away = std::abs(x - future.body().position.x);
        nearest = std::min(nearest, away);
        if (lift && away > nearest + kSwept) return tick - kHarmHorizon;
        if (!future.survives(steer(future.body(), x, agent.gait()))) return tick - kHarmHorizon;
        if (!future.body().grounded())
            return std::min(most, tick - (lift ? kHarmHorizon : kFootingHorizon));
    }
    return most;
}

}  // namespace ledgehound
