#include "ai/forethought.hpp"

#include "ai/foresight.hpp"
#include "ai/takeoff.hpp"

namespace ledgehound {
namespace {

/// A crossing that has done no harm in this long is taken to work.
constexpr Tick kLongestCrossing = 65 * kTicksPerSecond;
/// Moments are tried this far apart, and no further than this beyond the lead.
constexpr Tick kMomentSpacing = 2;
constexpr Tick kHorizon = 2 * kTicksPerSecond;

void charge(const Agent& agent, Probe& probe) {
    if (agent.budget) agent.budget->charge(probe.take_effort());
}

}  // namespace

Forethought::Forethought(const Agent& agent, const Follower& follower, Tick lead)
    : follower_(follower.imagined()),
      lead_(lead),
      revision_(agent.probe.switches()->revision()),
      moment_(agent.now()),
      waiting_(agent.body),
      next_moment_(moment_) {}

void Forethought::think(const Agent& agent) {
    while (!sure_ && (pilot() || find_options(agent))) {
        if (!trial_) {
            trial_ = {follower_, waiting_, *agent.probe.switches(), moment_};
            trial_->follower.commit(*pilot(), trial_->switches, moment_);
        }
        const std::optional<bool> gets_across = play(*trial_, agent);
        if (!gets_across) break;
        trial_.reset();
        sure_ = *gets_across;
        if (sure_) break;
        options_.erase(options_.begin());
        next_moment_ += kMomentSpacing;
    }
    agent.role.router().observe(*agent.probe.switches(), agent.now());
}

/// Waits in imagination, as the follower does in fact, until some jump would land.
bool Forethought::find_options(const Agent& agent) {
    const Link& link = agent.role.router().graph().links()[follower_.directions().link];
    const Tick last = agent.now() + (lead_ == 0 ? 0 : lead_ + kHorizon);
    Probe probe(agent.probe.terrain(), *agent.probe.switches(), moment_);
    next_moment_ = std::max(next_moment_, agent.now() + lead_);
    while (options_.empty() && next_moment_ <= last && (lead_ == 0 || !agent.exhausted())) {
        for (; moment_ < next_moment_; ++moment_) {
            const Buttons buttons = steer(waiting_, link.manoeuvre.start, agent.gait());
            survives(waiting_, buttons, agent.gait(), probe);
        }
        const Agent then{agent.role, waiting_, probe};
        const bool in_range = worth_rehearsing(link, then);
        for (const Manoeuvre& plan : follower_.plans(link, agent.role.router().surfaces())) {
            const Pilot jump(plan, link.from, link.to);
            if (in_range && rehearsal(then, jump)) options_.push_back(jump);
        }
        next_moment_ += kMomentSpacing;
        charge(agent, probe);
    }
    return !options_.empty();
}

std::optional<bool> Forethought::play(Trial& trial, const Agent& agent) const {
    Probe probe(agent.probe.terrain(), trial.switches, trial.tick);
    while (!agent.exhausted()) {
        const Buttons buttons =
            trial.follower.follow({agent.role, trial.body, probe}, follower_.goal());
        const bool alive = survives(trial.body, buttons, agent.gait(), probe);
        trial.switches.tread(trial.body.carrier(), ++trial.tick);
        charge(agent, probe);
        if (!alive) return false;
        if (const auto verdict = judge(trial, agent.role.router())) return verdict;
    }
    return std::nullopt;
}

/// Nothing while the crossing goes on.
std::optional<bool> Forethought::judge(const Trial& trial, Router& router) const {
    const Follower::Tally& tally = trial.follower.tally();
    if (tally.misses > follower_.tally().misses || tally.refusals > follower_.tally().refusals) {
        return false;
    }
    if (trial.tick >= moment_ + kLongestCrossing) return true;
    if (trial.follower.committed() || !trial.body.grounded()) return std::nullopt;

    const int surface = trial.follower.spot().surface;
    const Spot end = follower_.directions().end;
    if (surface == end.surface) return true;
    if (!router.surfaces()[surface].stable()) return std::nullopt;
    return surface != pilot()->from() &&
           router.hops(surface, end) <= router.hops(pilot()->to(), end);
}

}  // namespace ledgehound
