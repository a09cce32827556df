#include "ai/follow/timed_planner.hpp"

#include <climits>

namespace ledgehound {
namespace {

constexpr Tick kLongestLead = 8 * kTicksPerSecond;
/// A plan that ends in the open must keep the body alive for a cycle of what is near, within these.
constexpr Tick kLeastSurvival = 3 * kTicksPerSecond;
constexpr Tick kMostSurvival = 12 * kTicksPerSecond;
/// With less than this left of such a plan, the next cannot wait its turn.
constexpr Tick kRunningOut = kTicksPerSecond;
/// The pause after a search, or after failing to start one.
constexpr Tick kSearchInterval = 6;
/// A plan still serves a goal that has moved this far, or only this far if it ends at the goal.
constexpr double kGoalDrift = 3;
constexpr double kExposedGoalDrift = 0.5;
/// Replaying a tick of a plan takes about this many searches of the terrain.
constexpr int kEffortPerTick = 5;

void charge(const Agent& agent, int effort) {
    if (agent.budget) agent.budget->charge(effort);
}

void charge_for_playing(const Agent& agent, const TimedPlan& plan) {
    charge(agent, kEffortPerTick * (plan.played_to() - agent.now()));
}

int allowance(const Agent& agent, bool in_danger) {
    return agent.budget ? agent.budget->available(in_danger) : INT_MAX;
}

/// Staying alive comes before the plans of others, so only one that travels `gives_way`.
Claimant claimant(const Agent& agent, bool gives_way) {
    return {gives_way ? agent.reservations : nullptr, agent.id};
}

}  // namespace

void TimedPlanner::check(const Agent& agent) {
    if (!plan_) return;
    if (!plan_->is_followed_by(agent.body, agent.now())) {
        // A search from a later part of it is of no use either, unless it simply ran out.
        if (agent.now() < plan_->end()) travel_ = escape_ = nullptr;
        plan_.reset();
    } else if (plan_->needs_more(agent.now()) || !plan_->up_to_date(*agent.probe.switches())) {
        replay(agent);
    }
    if (plan_) return;
    wait_at_ = {};
    next_travel_ = next_escape_ = 0;
    if (agent.reservations) agent.reservations->reserve(agent.id, {});
}

void TimedPlanner::replay(const Agent& agent) {
    // Ground that it has yet to reserve may be another's by now.
    const bool more = plan_->needs_more(agent.now());
    auto again = plan_->replayed(agent.body, agent.gait(), agent.probe,
                                 claimant(agent, more && purpose_.has_value()));
    if (again) return take_on(agent, std::move(*again));
    charge_for_playing(agent, *plan_);
    plan_.reset();
    travel_ = escape_ = nullptr;
}

void TimedPlanner::take_on(const Agent& agent, TimedPlan plan) {
    charge_for_playing(agent, plan);
    if (agent.reservations) agent.reservations->reserve(agent.id, plan.cracks());
    plan_ = std::make_shared<const TimedPlan>(std::move(plan));
}

Tick TimedPlanner::survival_time(const Agent& agent) const {
    const Box near = agent.gait().box(agent.body.position).grown(1);
    return std::clamp(cycle_within(near, agent.probe), kLeastSurvival, kMostSurvival) + 2 * lead_;
}

void TimedPlanner::keep_alive(const Agent& agent, bool sheltered) {
    if (plan_ ? !plan_->open_ended() : sheltered) {
        escape_.reset();
        return;
    }
    const Tick left = plan_ ? plan_->end() - agent.now() : 0;
    const bool in_danger = left < kRunningOut;
    if (!escape_) {
        const Tick survive_for = survival_time(agent);
        // A new plan would move the body from under a search for the goal.
        const bool can_wait = !in_danger && (travel_ || left > survive_for / 2 + lead_);
        if (can_wait || agent.now() < next_escape_ || allowance(agent, in_danger) == 0) return;
        if (!plan_) wait_at_ = {};
        const auto root = root_after(agent, agent.budget ? std::min(kLeastPlanLead, left / 2) : 0);
        if (!root) return;
        escape_ = std::make_shared<Pending>(Pending{{agent.role.router().graph(),
                                                     {},
                                                     root->body,
                                                     root->spot,
                                                     root->tick,
                                                     root->switches,
                                                     survive_for},
                                                    agent.now(),
                                                    root->lead_in});
    }
    if (!think(agent, escape_, in_danger)) return;
    const std::shared_ptr<Pending> done = std::exchange(escape_, nullptr);
    if (done->search.status() == TimedSearch::Status::Found) {
        adopt(agent, *done);
    } else {
        next_escape_ = agent.now() + kSearchInterval;
    }
}

bool TimedPlanner::serves(const Agent& agent, const Goal& goal) const {
    if (!plan_ || !purpose_ || purpose_->outlook != agent.role.router().lasting_outlook())
        return false;
    const auto& [old, outlook, finish] = *purpose_;
    const double moved =
        goal.spot ? std::abs(goal.spot.x - old.spot.x) : distance(goal.point, old.point);
    if (goal.spot.surface != old.spot.surface || moved > (finish ? kExposedGoalDrift : kGoalDrift))
        return false;
    // Having dodged, it comes back.
    return !finish || agent.now() < plan_->arrival() ||
           std::abs(agent.body.position.x - agent.map().position(finish, agent.now()).x) <
               kExposedGoalDrift;
}

std::optional<Blockage> TimedPlanner::seek(const Agent& agent, const Goal& goal,
                                           const Closures& closures, Spot wait_at) {
    if (!travel_) {
        if (!plan_) wait_at_ = wait_at;
        if (serves(agent, goal) || agent.now() < next_travel_ || allowance(agent, false) == 0)
            return {};
        begin_travel(agent, goal, closures);
    }
    if (!travel_ || !think(agent, travel_, false)) return {};

    const std::shared_ptr<Pending> done = std::exchange(travel_, nullptr);
    if (done->search.status() == TimedSearch::Status::Failed) {
        next_travel_ = agent.now() + kSearchInterval;
        return done->search.blockage();
    }
    // Half as long again as this search took, since the next will differ.
    const Tick needed = (agent.now() - done->began) * 3 / 2;
    if (adopt(agent, *done)) {
        next_travel_ = agent.now() + kSearchInterval;
        lead_ = std::min(std::max(needed - kLeastPlanLead, 0), lead_);
    } else {
        lead_ = std::min(std::max(needed, lead_), kLongestLead);
    }
    return {};
}

void TimedPlanner::begin_travel(const Agent& agent, const Goal& goal, const Closures& closures) {
    const Tick lead = agent.budget ? kLeastPlanLead + lead_ : 0;
    std::optional<Root> root = root_after(agent, lead);
    Router& router = agent.role.router();
    const Route route = root ? router.route(root->spot, goal, closures) : Route{};
    const int link = route.links.empty() ? kNoLink : route.links.front();
    if (!root || !needs_timing(root->body, root->spot, link, route.end, router.graph())) {
        next_travel_ = agent.now() + kSearchInterval;
        return;
    }
    Corridor corridor = corridor_of(route, root->spot, closures, router.graph(), agent.probe);
    const Purpose purpose{goal, router.lasting_outlook(),
                          corridor.exposed_finish ? corridor.end() : Spot{}};
    const Tick survive_for = std::clamp(corridor.cycle, kLeastSurvival, kMostSurvival);
    travel_ =
        std::make_shared<Pending>(Pending{{router.graph(), std::move(corridor), root->body,
                                           root->spot, root->tick, root->switches, survive_for},
                                          agent.now(),
                                          std::move(root->lead_in),
                                          purpose});
}

std::optional<TimedPlanner::Root> TimedPlanner::root_after(const Agent& agent, Tick lead) const {
    const SurfaceMap& map = agent.map();
    Root root{.switches = *agent.probe.switches()};
    Probe future(map.terrain(), root.switches, agent.now());
    MovePredictor predictor(agent.body, agent.gait(), future);
    CrumbleModel crumbling{map.terrain(), root.switches};
    predictor.after_step = std::ref(crumbling);

    // What comes after a plan that ends in the open is not known to be safe.
    const Tick last =
        plan_ && plan_->open_ended() ? plan_->end() : agent.now() + kLongestLead + kMostSurvival;
    const Tick first = std::min(agent.now() + lead, last);
    bool alive = true;
    while (alive && predictor.now() <= last) {
        if (predictor.now() >= first) root.spot = map.locate(predictor.body(), predictor.now());
        if (root.spot) break;
        const Buttons held = buttons(predictor.body(), predictor.now(), map);
        append(root.lead_in, held);
        alive = predictor.step(held) == Harm::None;
    }
    charge(agent, future.take_effort());
    root.body = predictor.body();
    root.tick = predictor.now();
    return root.spot ? std::optional(root) : std::nullopt;
}

bool TimedPlanner::think(const Agent& agent, std::shared_ptr<Pending>& pending, bool in_danger) {
    if (pending->search.status() != TimedSearch::Status::Searching) return true;
    const int effort = allowance(agent, in_danger);
    if (effort == 0) return false;
    if (pending.use_count() > 1) pending = std::make_shared<Pending>(*pending);
    TimedSearch& search = pending->search;
    charge(agent, search.advance(effort, claimant(agent, pending->purpose.has_value())));
    if (search.status() != TimedSearch::Status::Found)
        return search.status() == TimedSearch::Status::Failed;

    // Playing a plan ahead can cost as much as finding it.
    const Tick to_play = std::min(search.end() - agent.now(), TimedPlan::kLookahead);
    const bool due = agent.now() >= pending->began + duration(pending->lead_in);
    return due || kEffortPerTick * to_play <= allowance(agent, false);
}

bool TimedPlanner::adopt(const Agent& agent, const Pending& found) {
    TimedSearch::Solution solution = found.search.solution();
    solution.inputs.insert(solution.inputs.begin(), found.lead_in.begin(), found.lead_in.end());
    auto plan = TimedPlan::replay(solution, found.began, agent.body, agent.gait(), agent.probe,
                                  claimant(agent, found.purpose.has_value()));
    if (!plan) return false;

    take_on(agent, std::move(*plan));
    purpose_ = found.purpose;
    wait_at_ = {};
    escape_.reset();
    return true;
}

Buttons TimedPlanner::buttons(const Body& body, Tick now, const SurfaceMap& map) const {
    if (plan_) return plan_->buttons(now);
    return wait_at_ ? steer(body, map.position(wait_at_, now).x, map.gait()) : Buttons{};
}

}  // namespace ledgehound
