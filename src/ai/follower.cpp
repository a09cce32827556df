#include "ai/follower.hpp"

#include <utility>

#include "ai/foresight.hpp"
#include "ai/improvise.hpp"
#include "nav/crossing.hpp"

namespace ledgehound {
namespace {

/// A rehearsal knows the body's exact state, so it needs less margin than a proof.
constexpr FlightOptions kRehearsal{.spike_clearance = 0.01};
constexpr Tick kRetry = 2;
constexpr Tick kLookoutInterval = 4;
/// How long it stands at a take-off that will not work, when nothing near it moves.
constexpr Tick kPatience = 20;
/// A link that failed is shunned for this long, or only briefly if there is no other way.
constexpr Tick kGrudge = 20 * kTicksPerSecond;
constexpr Tick kShortGrudge = 3 * kTicksPerSecond;
constexpr Tick kLongestFlight = 65 * kTicksPerSecond;
/// Once it has arrived it stays put until the end of its route moves farther than this.
constexpr double kContent = 0.2;
/// An unreachable target must move this far before the nearest point is looked for again.
constexpr double kReplanDistance = 0.25;

bool at_rest(const Body& body) {
    return std::abs(body.velocity.x) < 0.05;
}

/// How long the link is worth waiting for: the slowest cycle of anything near its arc.
Tick patience_for(const Link& link, const Agent& agent) {
    Tick period = link.period;
    for (const int id :
         agent.probe.mechanisms(bounds_of(link.arc).grown(agent.gait().height + 1))) {
        period = std::max(period, agent.probe.terrain().mechanisms()[id].period());
    }
    const SurfaceMap& map = agent.role.router().surfaces();
    const bool two_platforms = map.carrier(link.from) && map.carrier(link.to);
    return kPatience + agent.gait().dash_ticks + to_ticks(agent.gait().dash_cooldown) +
           period * (two_platforms ? 5 : 1);
}

/// The link's manoeuvre, then variations on it. First comes one that lands facing the next task.
std::vector<Manoeuvre> variations(const Link& link, double onward, bool stuck,
                                  const SurfaceMap& map) {
    std::vector<Manoeuvre> plans;
    Manoeuvre flowing = link.manoeuvre;
    flowing.aim = map[link.to].span().inset(0.25).clamp(onward);
    if (std::abs(flowing.aim - link.manoeuvre.aim) > 0.3 && !map.spins(link.to))
        plans.push_back(flowing);
    plans.push_back(link.manoeuvre);
    if (!stuck) return plans;
    for (const int way : {-1, 1}) {
        if (link.manoeuvre.technique.launch != Launch::WalkOff) {
            for (const double by : {0.06, 0.15})
                plans.emplace_back(link.manoeuvre).takeoff += way * by;
            plans.emplace_back(link.manoeuvre).technique.hold += way;
        }
        if (link.manoeuvre.turn > 1) plans.emplace_back(link.manoeuvre).turn += way;
        for (const double by : {0.03, 0.1}) plans.emplace_back(link.manoeuvre).aim += way * by;
    }
    return plans;
}

}  // namespace

Buttons Follower::follow(const Agent& agent, const Goal& goal) {
    Router& router = agent.role.router();
    router.observe(*agent.probe.switches(), agent.now());
    if (pilot_) {
        const bool over = pilot_->finished(agent.body, agent.now(), router.surfaces());
        if (!over && agent.now() < flight_deadline_) return fly(agent);
        finish_flight(agent);
    }

    const Spot here = router.surfaces().locate(agent.body, agent.now(), spot_.surface);
    if (!here) {
        goal_ = goal;
        return salvage(agent);
    }
    if (here.surface != spot_.surface) {
        // Walking to a take-off has led somewhere else, so that link is not as good as it looked.
        const bool strayed = directions_.link != kNoLink &&
                             router.graph().links()[directions_.link].to != here.surface &&
                             router.surfaces()[here.surface].stable();
        if (strayed) miss(agent);
        planned_ = false;
        dodge_x_.reset();
    }
    spot_ = here;
    plan(agent, goal);
    return directions_.link == kNoLink ? walk_to_end(agent) : take_link(agent);
}

void Follower::interrupt() {
    pilot_.reset();
    dodge_x_.reset();
    directions_ = {};
    planned_ = arrived_ = false;
    next_try_ = 0;
}

Buttons Follower::fly(const Agent& agent) {
    const SurfaceMap& map = agent.role.router().surfaces();
    // The rehearsal holds for as long as nobody throws a lever or cracks the ground.
    if (const auto revision = agent.probe.switches()->revision(); revision != revision_) {
        revision_ = revision;
        if (!rehearse(*pilot_, agent.body, map, agent.probe, kRehearsal).reached(pilot_->to())) {
            interrupt();
            return agent.body.grounded() ? Buttons{} : salvage(agent);
        }
    }
    return pilot_->fly(agent.body, agent.now(), map);
}

void Follower::finish_flight(const Agent& agent) {
    const SurfaceMap& map = agent.role.router().surfaces();
    const Spot landing = map.locate(agent.body, agent.now(), pilot_->to());
    if (landing.surface != pilot_->to()) miss(agent);
    if (landing) spot_ = landing;
    interrupt();
}

Buttons Follower::salvage(const Agent& agent) {
    directions_ = {};
    planned_ = arrived_ = false;
    if (agent.now() >= next_try_) {
        next_try_ = agent.now() + 3 * kRetry;
        if (const auto pilot = improvise(agent, spot_, goal_)) {
            commit(agent, *pilot);
            return fly(agent);
        }
    }
    if (!spot_ || agent.body.grounded()) return {};
    return steer(agent.body, agent.role.router().surfaces().position(spot_, agent.now()).x,
                 agent.gait());
}

/// A link once chosen is kept until something changes, so two equal ways never cause dithering.
void Follower::plan(const Agent& agent, const Goal& goal) {
    Router& router = agent.role.router();
    // Never while it waits for another link, which would not get its turn.
    const bool between_links = !planned_ || directions_.link == kNoLink;
    const Tick grudge = directions_.status == RouteStatus::Partial ? kShortGrudge : kGrudge;
    if (!avoided_.empty() && between_links && agent.now() >= failed_at_ + grudge) {
        avoided_.clear();
        planned_ = false;
    }
    const bool point_matters = directions_.status != RouteStatus::Complete;
    const bool stale = !planned_ || goal.spot.surface != goal_.spot.surface ||
                       router.outlook() != planned_outlook_ ||
                       distance(goal.point, planned_point_) > (point_matters ? kReplanDistance : 3);
    goal_ = goal;
    if (stale) {
        const int before = directions_.link;
        directions_ = router.directions(spot_, goal, avoided_);
        if (insisted_ != kNoLink) directions_.link = std::exchange(insisted_, kNoLink);
        if (directions_.link != before) waited_ = 0;
        planned_ = true;
        planned_outlook_ = router.outlook();
        planned_point_ = goal.point;
    }
    if (directions_.status == RouteStatus::Complete) directions_.end = goal.spot;
}

Buttons Follower::walk_to_end(const Agent& agent) {
    const Surface& surface = agent.role.router().surfaces()[spot_.surface];
    const int inward = directions_.end.x < surface.span().middle() ? 1 : -1;
    const double x =
        surface.span().inset(kTakeoffInset).clamp(directions_.end.x + inward * goal_.stand_back);
    const double away = std::abs(x - spot_.x);
    const Buttons buttons = walk(agent, arrived_ && away < kContent ? spot_.x : x);
    arrived_ = away < kContent && buttons.empty() && at_rest(agent.body);
    return buttons;
}

Buttons Follower::take_link(const Agent& agent) {
    Router& router = agent.role.router();
    const Link& link = router.graph().links()[directions_.link];
    const Manoeuvre& plan = link.manoeuvre;
    const Body& body = agent.body;
    arrived_ = false;

    if (link.kind == LinkKind::Teleport) {
        const bool ready = at_rest(body) && router.graph().teleport_at(spot_) == directions_.link;
        return ready ? Buttons{}.set(Button::Teleport, !body.held.has(Button::Teleport))
                     : walk(agent, plan.start);
    }

    // It tries from the moment that it would have to brake, so it stops only where it must.
    const double braking = std::abs(stopping_point(body, agent.gait()) - body.position.x) +
                           2 * std::abs(body.velocity.x) * kTickSeconds;
    const Span runway{std::min(plan.start, plan.takeoff), std::max(plan.start, plan.takeoff)};
    const bool near =
        runway.grown(braking + 0.1).contains(spot_.x) || !router.surfaces()[link.from].stable();
    if (near && agent.now() >= next_try_ && try_takeoff(agent, link)) return fly(agent);

    if (at_rest(body) && router.open(link) && ++waited_ > kPatience &&
        waited_ > patience_for(link, agent)) {
        ++tally_.refusals;
        avoid(agent, directions_.link);
        return {};
    }
    return walk(agent, plan.start);
}

bool Follower::try_takeoff(const Agent& agent, const Link& link) {
    const SurfaceMap& map = agent.role.router().surfaces();
    next_try_ = agent.now() + kRetry;
    const bool stuck = waited_ > 2 && link.period == 0;
    for (const Manoeuvre& plan : variations(link, directions_.onward, stuck, map)) {
        const Pilot pilot(plan, link.from, link.to);
        const Flight flight = rehearse(pilot, agent.body, map, agent.probe, kRehearsal);
        if (!flight.reached(link.to)) continue;
        const bool safe = map[link.to].stable() ? safe_after(agent, flight, flight.landing.x) ||
                                                      safe_after(agent, flight, directions_.onward)
                                                : imaginary_ || gets_across(agent, pilot);
        if (safe) {
            commit(agent, pilot);
            return true;
        }
        next_try_ += kRetry;
    }
    return false;
}

/// Before it steps on to ground that moves or vanishes, it plays the rest of the crossing through
/// in its head, as far as firm ground or its goal.
bool Follower::gets_across(const Agent& agent, const Pilot& pilot) const {
    Router& router = agent.role.router();
    Foresight future(agent);
    Follower self = *this;
    self.imaginary_ = true;
    self.commit(agent, pilot);

    const auto verdict = [&] {
        for (Tick tick = 0; tick < kLongestFlight; ++tick) {
            if (!future.survives(self.follow(future.agent(), goal_))) return false;
            if (self.tally_.misses > tally_.misses || self.tally_.refusals > tally_.refusals)
                return false;
            if (self.committed() || !future.body().grounded()) continue;
            const int surface = self.spot_.surface;
            if (surface == directions_.end.surface) return true;
            if (router.surfaces()[surface].stable()) {
                return router.hops(surface, directions_.end) <=
                           router.hops(pilot.to(), directions_.end) &&
                       surface != pilot.from();
            }
        }
        return true;
    }();
    router.observe(*agent.probe.switches(), agent.now());
    return verdict;
}

/// Steers for `x` on this surface, unless something that moves or vanishes makes that dangerous.
Buttons Follower::walk(const Agent& agent, double x) {
    const SurfaceMap& map = agent.role.router().surfaces();
    const Box near = agent.gait().box(agent.body.position).grown({agent.gait().run_speed, 1});
    if (agent.now() >= next_lookout_) {
        next_lookout_ = agent.now() + kLookoutInterval;
        dodge_x_.reset();
        if (agent.probe.has_mechanisms(near) && !safe_to_walk(agent, {spot_.surface, x})) {
            const Span room = map[spot_.surface].span().inset(0.1);
            const double back = x > spot_.x ? -1 : 1;
            for (const double aside : {0.0, back * 1.5, -back * 1.5, back * 4, -back * 4}) {
                const Spot refuge{spot_.surface, room.clamp(spot_.x + aside)};
                if (!dodge_x_ && safe_to_walk(agent, refuge)) dodge_x_ = refuge.x;
            }
            if (const auto escape = dodge_x_ ? std::nullopt : improvise(agent, spot_, goal_)) {
                commit(agent, *escape);
                return fly(agent);
            }
        }
    }
    return steer(agent.body, dodge_x_.value_or(x) + map.offset(spot_.surface, agent.now()).x,
                 agent.gait());
}

void Follower::commit(const Agent& agent, const Pilot& pilot) {
    pilot_ = pilot;
    revision_ = agent.probe.switches()->revision();
    flight_deadline_ = agent.now() + kLongestFlight;
    next_lookout_ = waited_ = 0;
    ++tally_.flights;
}

/// Once is bad luck. The same link twice running is avoided.
void Follower::miss(const Agent& agent) {
    ++tally_.misses;
    if (last_miss_ == directions_.link) avoid(agent, directions_.link);
    last_miss_ = directions_.link;
}

void Follower::avoid(const Agent& agent, int link) {
    if (link == kNoLink) return;
    avoided_.push_back(link);
    failed_at_ = agent.now();
    planned_ = false;
}

}  // namespace ledgehound
