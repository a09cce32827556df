#include "ai/follow/follower.hpp"

#include <cassert>

#include "ai/follow/recovery_jump.hpp"
#include "nav/traversal/travel_mode.hpp"

namespace ledgehound {
namespace {

/// Between predictions of a link, and between searches for a recovery jump.
constexpr Tick kLinkRetry = 2;
constexpr Tick kRecoveryRetry = 6;
/// How long it stands at a link that will not work, beyond any wait for its dash.
constexpr Tick kPatience = 20;
/// No traversal lasts this long.
constexpr Tick kLongestTraversal = 65 * kTicksPerSecond;
/// It stands at least this far inside an open end.
constexpr double kEdgeMargin = 0.07;
/// A link is tried from this far off its runway.
constexpr double kRunwaySlack = 0.1;
/// Links that start this near to each other share its patience, or taking turns at them would keep
/// it there for ever.
constexpr double kSameStart = 1;
/// In tiles a second.
constexpr double kAtRest = 0.05;
/// After a pause in the open, it needs this long to plan again.
constexpr Tick kPauseMargin = 15;
/// A clear run ends this long before it could first have to brake, and lasts no longer than this.
constexpr Tick kClearRunMargin = 3;
constexpr Tick kLongestClearRun = kTicksPerSecond / 3;
/// No tick passes through more states than this.
constexpr int kMostChanges = 8;

bool at_rest(const Body& body) {
    return std::abs(body.velocity.x) < kAtRest;
}

Buttons steer_to(const Agent& agent, Spot spot) {
    return steer(agent.body, spot.x + agent.map().offset(spot.surface, agent.now()).x,
                 agent.gait());
}

Flight predict(const Agent& agent, const Traversal& traversal) {
    MovePredictor predictor(agent.body, agent.gait(), agent.probe);
    predictor.spike_clearance = kPredictionClearance;
    return traversal.predict(predictor, agent.map());
}

}  // namespace

Buttons Follower::follow(const Agent& agent, const Goal& goal) {
    assert(agent.probe.switches() && "a mind needs the terrain as it is in play");
    agent.role.router().observe(*agent.probe.switches(), agent.now());
    goal_ = goal;
    airborne_ = !agent.body.supported();
    for (int changes = 0; changes < kMostChanges; ++changes) {
        if (const auto buttons = std::visit([&](auto& state) { return run(state, agent); }, state_))
            return *buttons;
    }
    assert(false && "the follower's states go round in a circle");
    return {};
}

/// The state that is running is destroyed, so a `run` must return this at once.
std::nullopt_t Follower::change(State next) {
    state_ = std::move(next);
    return std::nullopt;
}

void Follower::interrupt() {
    change(Walking{});
    route_.forget();
    arrived_ = false;
    next_prediction_ = 0;
}

std::optional<Buttons> Follower::run(Walking& /*walking*/, const Agent& agent) {
    if (!orient(agent)) return change(Recovering{});
    if (needs_plan(agent)) {
        arrived_ = false;
        const auto shelter = agent.map().shelter_of(agent.body, spot_);
        if (!shelter) return change(Planning{});
        // It plans as it comes up to the danger, so as not to stop if it need not.
        const Spot edge{spot_.surface,
                        agent.map().place_in(spot_.surface, *shelter, waypoint(agent))};
        const double braking = braking_distance(agent.body, agent.gait());
        const double lead = agent.gait().run_speed * to_seconds(2 * kLeastPlanLead);
        if (std::abs(edge.x - spot_.x) <= braking + lead + kArrivalSlack) return change(Planning{});
        return steer_to(agent, edge);
    }
    if (directions().link == kNoLink) return walk_to_end(agent);

    arrived_ = false;
    if (const auto traversal = try_link(agent, false)) return begin(*traversal, agent);
    const Buttons buttons = steer_to(agent, {spot_.surface, waypoint(agent)});
    // It is there, or it has been pressing on and getting nowhere.
    if (at_rest(agent.body) && (buttons.empty() || agent.body.held.direction() != 0))
        change(Waiting{waypoint(agent)});
    return buttons;
}

std::optional<Buttons> Follower::run(Waiting& waiting, const Agent& agent) {
    if (!orient(agent) || directions().link == kNoLink || needs_plan(agent) ||
        std::abs(waypoint(agent) - waiting.x) > kSameStart)
        return change(Walking{});
    if (const auto traversal = try_link(agent, waiting.ticks > kLinkRetry))
        return begin(*traversal, agent);

    const Router& router = agent.role.router();
    if (at_rest(agent.body) && router.open(router.graph().links()[directions().link]))
        ++waiting.ticks;
    if (waiting.ticks <= kPatience + agent.gait().dash_ticks + to_ticks(agent.gait().dash_cooldown))
        return steer_to(agent, {spot_.surface, waypoint(agent)});
    ++tally_.refusals;
    route_.close(directions().link, agent.now());
    // Off the ground it cannot walk to another link, and may not be where the graph takes it to be.
    if (const auto jump = agent.body.grounded() ? std::nullopt : recovery_jump(agent, spot_, goal_))
        return begin(*jump, agent);
    change(Walking{});
    return Buttons{};
}

std::optional<Buttons> Follower::run(Traversing& traversing, const Agent& agent) {
    const SurfaceMap& map = agent.map();
    Traversal& traversal = traversing.traversal;
    const TraversalStatus status = agent.now() < traversing.deadline
                                       ? traversal.status(agent.body, agent.now(), map)
                                       : TraversalStatus::Missed;
    if (status == TraversalStatus::Running) {
        // The prediction holds for as long as nobody throws a lever or cracks the ground.
        const std::uint64_t revision = agent.probe.switches()->revision();
        if (std::exchange(traversing.revision, revision) == revision ||
            predict(agent, traversal).reached(traversal.to())) {
            traversing.can_pause = traversal.can_pause(agent.body);
            return traversal.buttons(agent.body, agent.now(), map);
        }
    } else if (status != TraversalStatus::Deferred) {
        ++tally_.flights;
        if (status == TraversalStatus::Missed) {
            miss(directions().link, agent.now());
        } else if (traversal.to() != kNoSurface) {
            spot_ = map.locate(agent.body, agent.now(), traversal.to());
        }
    }
    interrupt();
    return std::nullopt;
}

std::optional<Buttons> Follower::run(Recovering& /*recovering*/, const Agent& agent) {
    route_.forget();
    arrived_ = false;
    if (agent.map().locate(agent.body, agent.now(), spot_.surface)) return change(Walking{});
    if (agent.now() >= next_prediction_) {
        next_prediction_ = agent.now() + kRecoveryRetry;
        if (const auto jump = recovery_jump(agent, spot_, goal_)) return begin(*jump, agent);
    }
    return spot_ && !agent.body.supported() ? steer_to(agent, spot_) : Buttons{};
}

std::optional<Buttons> Follower::run(Planning& planning, const Agent& agent) {
    TimedPlanner& planner = planning.planner;
    planner.check(agent);
    const bool standing = orient(agent);
    if (!standing && !planner.plan()) return change(Recovering{});
    if (standing && !needs_plan(agent) && !planner.serves(agent, goal_)) return change(Walking{});

    const SurfaceMap& map = agent.map();
    const auto shelter = standing ? map.shelter_of(agent.body, spot_) : std::nullopt;
    planner.keep_alive(agent, shelter.has_value());
    Spot edge = shelter
                    ? Spot{spot_.surface, map.place_in(spot_.surface, *shelter, waypoint(agent))}
                    : Spot{};
    if (at_rest(agent.body) && std::abs(edge.x - spot_.x) < kArrivalSlack) edge = {};
    if (const auto blockage = planner.seek(agent, goal_, closures(), edge)) {
        ++tally_.refusals;
        route_.close(*blockage, agent.now());
    }
    arrived_ = standing && directions().link == kNoLink && at_rest(agent.body) &&
               std::abs(directions().end.x - spot_.x) < 2 * kArrivalSlack;
    return planner.buttons(agent.body, agent.now(), map);
}

bool Follower::can_stay(const Agent& agent) {
    const Spot here = agent.map().locate(agent.body, agent.now(), spot_.surface);
    if (!here) return true;
    spot_ = here;
    if (agent.map().shelter_of(agent.body, here)) {
        change(Walking{});
        return true;
    }
    if (!is<Planning>()) change(Planning{});
    TimedPlanner& planner = std::get<Planning>(state_).planner;
    airborne_ = false;
    planner.check(agent);
    planner.keep_alive(agent, false);
    return plan() && plan()->idle_for(agent.now()) == kNever;
}

const TimedPlan* Follower::plan() const {
    const auto* planning = std::get_if<Planning>(&state_);
    return planning ? planning->planner.plan() : nullptr;
}

bool Follower::can_pause(const Agent& agent, Tick ticks) const {
    if (committed()) return false;
    const Spot here = agent.map().locate(agent.body, agent.now(), spot_.surface);
    if (!here) return !plan();
    if (agent.map().shelter_of(agent.body, here)) return true;
    const Tick needed = ticks + kPauseMargin;
    return plan() && plan()->is_followed_by(agent.body, agent.now()) &&
           plan()->idle_for(agent.now()) > needed &&
           (!plan()->open_ended() || plan()->end() - agent.now() > needed);
}

Hold Follower::clear_run(const Agent& agent, Buttons buttons) const {
    const Body& body = agent.body;
    if (!is<Walking>() || directions().status == RouteStatus::Absent || !body.grounded() ||
        !agent.map()[spot_.surface].stable() || needs_plan(agent))
        return {};
    const Span stop =
        directions().link == kNoLink
            ? Span{directions().end.x, directions().end.x}.grown(goal_.stand_back + kArrivalSlack)
            : next_link(agent).runway();
    const double ahead = stop.clamp(spot_.x) - spot_.x;
    const double speed = wanted_speed(buttons, agent.gait());
    if (speed * ahead <= 0 || body.velocity.x * ahead <= 0 ||
        std::abs(body.velocity.x) > std::abs(speed))
        return {};

    const double braking = agent.gait().runway(speed);
    const double seconds = (std::abs(ahead) - braking - kRunwaySlack) / std::abs(speed);
    return {
        std::clamp(to_ticks(std::clamp(seconds, 0.0, 1.0)) - kClearRunMargin, 0, kLongestClearRun),
        buttons};
}

bool Follower::orient(const Agent& agent) {
    const SurfaceMap& map = agent.map();
    const Spot here = map.locate(agent.body, agent.now(), spot_.surface);
    if (!here) return false;
    const Spot was = std::exchange(spot_, here);
    const int link = directions().link;
    route_.update(agent, here, goal_);
    if (here.surface != was.surface && link != kNoLink && slipped(agent, was.surface, link)) {
        miss(link, agent.now());
        route_.update(agent, here, goal_);
    }
    if (here.surface != was.surface || directions().link != link)
        prefetch_hints_ =
            agent.role.router().graph().prefetch_hints(here.surface, directions().link);
    return true;
}

bool Follower::slipped(const Agent& agent, int from, int link) const {
    const SurfaceMap& map = agent.map();
    const Link& meant = agent.role.router().graph().links()[link];
    if (is<Planning>() || meant.to == spot_.surface || !map.restful(from)) return false;
    if (map[spot_.surface].stable()) return true;
    // A piece may lie flush with the floor, and is no hindrance unless the way off it leads back.
    if (directions().link == kNoLink) return false;
    const Link& next = next_link(agent);
    return next.to == from && (next.landing_x - spot_.x) * (meant.manoeuvre.start - spot_.x) < 0;
}

bool Follower::needs_plan(const Agent& agent) const {
    return needs_timing(agent.body, spot_, directions().link, directions().end,
                        agent.role.router().graph());
}

const Link& Follower::next_link(const Agent& agent) const {
    return agent.role.router().graph().links()[directions().link];
}

double Follower::waypoint(const Agent& agent) const {
    return directions().link == kNoLink ? directions().end.x : next_link(agent).manoeuvre.start;
}

Buttons Follower::walk_to_end(const Agent& agent) {
    const SurfaceMap& map = agent.map();
    const Surface& surface = map[spot_.surface];
    const double end = directions().end.x;
    const int inward = end < surface.span().middle() ? 1 : -1;
    const double room = std::max((map.wholly_on(spot_.surface).end(inward) - end) * inward, 0.0);
    const double wanted =
        surface.within(kEdgeMargin).clamp(end + inward * std::min(goal_.stand_back, room));
    const double x = map.place_in(spot_.surface, map.shelter_at(spot_).value(), wanted);
    // Turning to face the target is a small step, and no reason to set off again.
    arrived_ = std::abs(x - spot_.x) < kArrivalSlack && (arrived_ || at_rest(agent.body));
    return arrived_ ? Buttons{} : steer_to(agent, {spot_.surface, x});
}

/// It tries from the moment that it would have to brake, so it stops only where it must.
std::optional<Traversal> Follower::try_link(const Agent& agent, bool retry) {
    const Graph& graph = agent.role.router().graph();
    const Link& link = graph.links()[directions().link];
    const TravelMode& mode = mode_of(link);
    if (agent.now() < next_prediction_ ||
        !mode.can_start({graph, directions().link, agent.body, spot_, agent.now(), kRunwaySlack}))
        return std::nullopt;
    next_prediction_ = agent.now() + kLinkRetry;
    for (const Traversal& traversal :
         mode.traversals(link, directions().onward, retry, agent.map())) {
        const Flight flight = predict(agent, traversal);
        if (flight.reached(link.to) && agent.map().shelter_of(flight.body, flight.landing))
            return traversal;
    }
    return std::nullopt;
}

std::nullopt_t Follower::begin(const Traversal& traversal, const Agent& agent) {
    if (traversal.to() != kNoSurface)
        prefetch_hints_ = agent.role.router().graph().prefetch_hints(traversal.to(), kNoLink);
    return change(
        Traversing{traversal, agent.probe.switches()->revision(), agent.now() + kLongestTraversal});
}

/// Once is bad luck. The same link twice running is closed.
void Follower::miss(int link, Tick now) {
    ++tally_.misses;
    if (link != kNoLink && std::exchange(last_miss_, link) == link) route_.close(link, now);
}

}  // namespace ledgehound
