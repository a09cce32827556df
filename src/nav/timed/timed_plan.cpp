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
    plan.start_ = probe.tick();
    plan.frames_ = {{body.position, body.supported()}};

    const Terrain& terrain = probe.terrain();
    Switches switches = *probe.switches();
    Probe future(terrain, switches, probe.tick());
    MovePredictor predictor(body, gait, future);
    CrumbleModel crumbling{terrain, switches, claimant};
    predictor.after_step = std::ref(crumbling);
    Playback playback(solution.inputs);
    for (Tick tick = began, end = began + duration(solution.inputs); tick < end; ++tick) {
        const Buttons buttons = playback.next();
        if (tick < plan.start_) continue;
        if (predictor.step(buttons) != Harm::None) return std::nullopt;
        plan.frames_.back().buttons = buttons;
        plan.frames_.push_back({predictor.body().position, predictor.body().supported()});
    }
    if (distance(predictor.body().position, solution.end) > kOnPlan) return std::nullopt;

    plan.cracks_ = std::move(crumbling.cracks);
    for (const int id : probe.mechanisms(future.take_footprint())) {
        const Piece& piece = terrain.mechanisms()[id].piece();
        if (piece.door || piece.crumble)
            plan.assumptions_.push_back({id, probe.switches()->outage(id), switches.outage(id)});
    }
    return plan;
}

std::optional<TimedPlan> TimedPlan::replayed(const Body& body, const Gait& gait,
                                             Probe& probe) const {
    return replay(solution_, began_, body, gait, probe, {});
}

bool TimedPlan::up_to_date(const Switches& switches) const {
    return std::ranges::all_of(assumptions_, [&](const Assumption& assumed) {
        const Outage& outage = switches.outage(assumed.mechanism);
        return outage == assumed.before || outage == assumed.after;
    });
}

bool TimedPlan::is_followed_by(const Body& body, Tick now) const {
    return now >= start_ && now < end() &&
           distance(body.position, frames_[now - start_].position) <= kOnPlan;
}

std::span<const TimedPlan::Frame> TimedPlan::frames_from(Tick now) const {
    return std::span(frames_).subspan(std::clamp(now, start_, end()) - start_);
}

Tick TimedPlan::idle_for(Tick now) const {
    const std::span<const Frame> frames = frames_from(now);
    const auto press =
        std::ranges::find_if(frames, [](const Frame& frame) { return !frame.buttons.empty(); });
    return press == frames.end() ? kNever : static_cast<Tick>(press - frames.begin());
}

}  // namespace ledgehound
