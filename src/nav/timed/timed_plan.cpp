#include "nav/timed/timed_plan.hpp"

#include <cassert>

namespace ledgehound {
namespace {

/// Positions this near are the same but for rounding.
constexpr double kOnPlan = 1e-6;

}  // namespace

std::optional<TimedPlan> TimedPlan::replay(const TimedSearch::Solution& solution, Tick began,
                                           const Body& body, const Gait& gait, Probe& probe,
                                           Claimant claimant) {
    assert(probe.switches() && began <= probe.tick());
    TimedPlan plan;
    plan.solution_ = solution;
    plan.began_ = began;
    for (const Hold& hold : solution.inputs)
        plan.buttons_.insert(plan.buttons_.end(), hold.ticks, hold.buttons);
    plan.start_ = probe.tick();
    plan.frames_ = {{body.position, body.supported()}};

    const Terrain& terrain = probe.terrain();
    Switches switches = *probe.switches();
    Probe future(terrain, switches, probe.tick());
    MovePredictor predictor(body, gait, future);
    CrumbleModel crumbling{terrain, switches, claimant};
    predictor.after_step = std::ref(crumbling);
    const TimedSearch::Stop& stop =
        *std::ranges::lower_bound(solution.stops.begin(), std::prev(solution.stops.end()),
                                  plan.start_ + kLookahead, {}, &TimedSearch::Stop::tick);
    while (predictor.now() < stop.tick) {
        if (predictor.step(plan.buttons(predictor.now())) != Harm::None) return std::nullopt;
        plan.frames_.push_back({predictor.body().position, predictor.body().supported()});
    }
    if (distance(predictor.body().position, stop.position) > kOnPlan) return std::nullopt;

    plan.cracks_ = std::move(crumbling.cracks);
    for (const int id : probe.mechanisms(future.take_footprint())) {
        const Piece& piece = terrain.mechanisms()[id].piece();
        if (piece.door || piece.crumble)
            plan.assumptions_.push_back({id, probe.switches()->outage(id), switches.outage(id)});
    }
    return plan;
}

std::optional<TimedPlan> TimedPlan::replayed(const Body& body, const Gait& gait, Probe& probe,
                                             Claimant claimant) const {
    return replay(solution_, began_, body, gait, probe, claimant);
}

bool TimedPlan::up_to_date(const Switches& switches) const {
    return std::ranges::all_of(assumptions_, [&](const Assumption& assumed) {
        const Outage& outage = switches.outage(assumed.mechanism);
        return outage == assumed.before || outage == assumed.after;
    });
}

bool TimedPlan::needs_more(Tick now) const {
    return played_to() < std::min(end(), now + kLookahead / 2);
}

bool TimedPlan::is_followed_by(const Body& body, Tick now) const {
    return now >= start_ && now < played_to() &&
           distance(body.position, frame(now).position) <= kOnPlan;
}

const TimedPlan::Frame& TimedPlan::frame(Tick tick) const {
    return frames_[std::clamp(tick, start_, played_to()) - start_];
}

Tick TimedPlan::idle_for(Tick now) const {
    for (Tick tick = now; tick < end(); ++tick) {
        if (!buttons(tick).empty()) return tick - now;
    }
    return kNever;
}

}  // namespace ledgehound
