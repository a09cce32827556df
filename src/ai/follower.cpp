#include "ai/follower.hpp"

#include <utility>

#include "ai/foresight.hpp"
#include "ai/forethought.hpp"
#include "ai/improvise.hpp"
#include "ai/takeoff.hpp"
#include "nav/bake/crossing.hpp"

namespace ledgehound {
namespace {

constexpr Tick kRetry = 2;

constexpr Tick kFirstLead = 8;
constexpr Tick kLongestLead = 8 * kTicksPerSecond;
/// How long it stands at a take-off that will not work, when nothing near it moves.
constexpr Tick kPatience = 20;
/// A link that failed is shunned for this long, or only briefly if there is no other way.
constexpr Tick kLinkCooldown = 20 * kTicksPerSecond;
constexpr Tick kShortLinkCooldown = 3 * kTicksPerSecond;
constexpr Tick kLongestFlight = 65 * kTicksPerSecond;
/// Once it has arrived it stays put until the end of its route moves farther than this.
constexpr double kContent = 0.2;
/// An unreachable target must move this far before the nearest point is looked for again.
constexpr double kReplanDistance = 0.25;

/// Whether a body a tick behind another, and a little to one side, fares as that one does.
bool predictable(int surface, const SurfaceMap& map) {
    const int id = map[surface].mechanism;
    return id == kFixed || !(map.spins(surface) || map.terrain().mechanisms()[id].piece().crumble);
}

bool at_rest(const Body& body) {
    return std::abs(body.velocity.x) < 0.05;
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
        if (const auto back = stray(agent, here)) return take_off(agent, *back);
    }
    spot_ = here;
    plan(agent, goal);
    return directions_.link == kNoLink ? walk_to_end(agent) : take_link(agent);
}

/// It is on other ground than it was, with no jump made. Returns one to get back, if it should.
std::optional<Pilot> Follower::stray(const Agent& agent, Spot here) {
    const Graph& graph = agent.role.router().graph();
    const Link* link = directions_.link == kNoLink ? nullptr : &graph.links()[directions_.link];
    const Spot bound = link ? Spot{link->from, link->manoeuvre.start} : directions_.end;
    planned_ = false;
    lookout_ = {};
    if (!bound || (link && link->to == here.surface)) return std::nullopt;

    // Walking to a take-off has led somewhere else, so that link is not as good as it looked.
    if (link && graph.surfaces()[here.surface].stable()) miss(agent);
    if (!graph.surfaces().carrier(here.surface)) return std::nullopt;
    return vault(agent, here.surface, bound);
}

void Follower::interrupt() {
    pilot_.reset();
    lookout_ = {};
    directions_ = {};
    planned_ = arrived_ = false;
    next_try_ = 0;
}

Follower Follower::imagined() const {
    Follower copy = *this;
    copy.imaginary_ = true;
    copy.forethought_.reset();
    return copy;
}

Buttons Follower::fly(const Agent& agent) {
    const SurfaceMap& map = agent.role.router().surfaces();
    // The rehearsal holds for as long as nobody throws a lever or cracks the ground.
    if (const auto revision = agent.probe.switches()->revision(); revision != revision_) {
        revision_ = revision;
        if (!rehearsal(agent, *pilot_)) {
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
        if (const auto pilot = improvise(agent, spot_, goal_)) return take_off(agent, *pilot);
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
    const Tick cooldown =
        directions_.status == RouteStatus::Partial ? kShortLinkCooldown : kLinkCooldown;
    if (!avoided_.empty() && between_links && agent.now() >= failed_at_ + cooldown) {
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
        if (directions_.link != before) {
            // Two links from one place share its patience, or taking turns would keep it there for
            // ever.
            const bool same_place =
                directions_.link != kNoLink && before != kNoLink &&
                std::abs(router.graph().links()[directions_.link].manoeuvre.start - spot_.x) < 1;
            if (!same_place) waited_ = 0;
            lead_ = 0;
            forethought_.reset();
        }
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
        surface.within(kTakeoffInset).clamp(directions_.end.x + inward * goal_.stand_back);
    const double away = std::abs(x - spot_.x);
    const Buttons buttons = walk(agent, arrived_ && away < kContent ? spot_.x : x);
    // Turning to face her is a small step, and no reason to set off again.
    arrived_ = away < kContent && (arrived_ || (buttons.empty() && at_rest(agent.body)));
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
    if (near && (lead_ > 0 || worth_rehearsing(link, agent))) {
        const bool plain = imaginary_ || router.surfaces()[link.to].stable();
        const auto pilot = plain ? choose_jump(agent, link) : choose_crossing(agent, link);
        if (pilot) return take_off(agent, *pilot);
    }
    if (out_of_patience(agent, link)) {
        ++tally_.refusals;
        avoid(agent, directions_.link);
        return {};
    }
    return walk(agent, plan.start);
}

bool Follower::out_of_patience(const Agent& agent, const Link& link) {
    if (!at_rest(agent.body) || !agent.role.router().open(link)) return false;
    if (++waited_ <= kPatience || (forethought_ && forethought_->sure())) return false;
    // Slow thinking skips moments, so it gets more cycles to find one in.
    const Tick cycles = longest_cycle(link, agent) * (lead_ > kFirstLead ? 3 : 1) + 4 * lead_;
    return waited_ >
           kPatience + agent.gait().dash_ticks + to_ticks(agent.gait().dash_cooldown) + cycles;
}

std::vector<Manoeuvre> Follower::plans(const Link& link, const SurfaceMap& map) const {
    return variations(link, directions_.onward, waited_ > 2 && link.period == 0, map);
}

std::optional<Pilot> Follower::choose_jump(const Agent& agent, const Link& link) {
    if (agent.now() < next_try_) return std::nullopt;
    next_try_ = agent.now() + kRetry;
    const SurfaceMap& map = agent.role.router().surfaces();
    for (const Manoeuvre& plan : plans(link, map)) {
        const Pilot pilot(plan, link.from, link.to);
        const auto flight = rehearsal(agent, pilot);
        if (!flight) continue;
        if (!map[link.to].stable() || safe_after(agent, *flight, flight->landing.x) ||
            safe_after(agent, *flight, directions_.onward)) {
            return pilot;
        }
        next_try_ += kRetry;
    }
    return std::nullopt;
}

/// On to ground that moves or vanishes, it goes only when it has seen itself get across.
std::optional<Pilot> Follower::choose_crossing(const Agent& agent, const Link& link) {
    const SurfaceMap& map = agent.role.router().surfaces();
    const bool holds = forethought_ && forethought_->moment() >= agent.now() &&
                       forethought_->revision() == agent.probe.switches()->revision();
    // With no time to think, it waits its turn. But in mid-crossing it trusts what it saw from firm
    // ground, and on a bridge or in a doorway it can still stop.
    const bool can_go_blind = !map.restful(link.from) || map.restful(link.to);
    if (agent.exhausted() && !(holds && forethought_->sure())) {
        const bool goes =
            can_go_blind || (predictable(link.to, map) && agent.budget->has_example(link));
        if (goes && !can_go_blind) next_try_ = 0;
        return goes ? choose_jump(agent, link) : std::nullopt;
    }
    if (lead_ == 0 && agent.now() < next_try_) return std::nullopt;

    Forethought thought = holds ? *forethought_ : Forethought(agent, *this, lead_);
    thought.think(agent);
    forethought_.reset();
    next_try_ = agent.now() + kRetry;
    if (thought.moment() > agent.now()) {
        forethought_ = std::make_shared<const Forethought>(std::move(thought));
        return std::nullopt;
    }
    if (!thought.pilot() || thought.body() != agent.body) return std::nullopt;

    if (thought.sure() && agent.budget) agent.budget->set_example(link, agent.now());
    if (thought.sure() || can_go_blind) return *thought.pilot();
    lead_ = std::clamp(2 * lead_, kFirstLead, kLongestLead);
    return std::nullopt;
}

/// Steers for `x` on this surface, unless something that moves or vanishes makes that dangerous.
Buttons Follower::walk(const Agent& agent, double x) {
    if (const auto jump = lookout_.watch(agent, spot_, {spot_.surface, x}, goal_))
        return take_off(agent, *jump);
    const Vec2 offset = agent.role.router().surfaces().offset(spot_.surface, agent.now());
    return steer(agent.body, lookout_.refuge().value_or(x) + offset.x, agent.gait());
}

Buttons Follower::take_off(const Agent& agent, const Pilot& pilot) {
    commit(pilot, *agent.probe.switches(), agent.now());
    return fly(agent);
}

void Follower::commit(const Pilot& pilot, const Switches& switches, Tick now) {
    pilot_ = pilot;
    revision_ = switches.revision();
    flight_deadline_ = now + kLongestFlight;
    waited_ = lead_ = 0;
    forethought_.reset();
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
    waited_ = 0;
    planned_ = false;
}

}  // namespace ledgehound
