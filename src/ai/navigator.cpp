#include "ai/navigator.hpp"

#include "nav/graph/shelter.hpp"

namespace ledgehound {
namespace {

/// Standing still for this long is being settled.
constexpr Tick kSettled = 10;
/// Beyond its braking distance, in tiles: more than a tick's walk at any legal speed.
constexpr double kWatchDistance = 2;
/// It stands at least this far inside the end of the target's surface.
constexpr double kEdgeInset = 0.12;
/// How far below a target in the air it looks for the ground that it will land on.
constexpr double kDeepestLook = 60;

/// It goes no farther than this from a hold toward a target.
constexpr double kBetweenHolds = 0.49 * kHoldSpacing;
/// A link passes a target that is within this of its arc.
constexpr double kPassing = 1.2;
/// After a pause on a belt, it needs this long to get going again.
constexpr Tick kBeltMargin = 20;

/// The end of a link from `ground` that passes `point`, if one does.
Spot end_of_link_past(Vec2 point, int ground, const Graph& graph) {
    for (const Bundle& bundle : graph.leaving(ground)) {
        for (const auto& [start, id] : bundle.links) {
            const Link& link = graph.links()[id];
            const auto passes = [&](Vec2 feet) { return distance(feet, point) < kPassing; };
            if (!link.last_resort && std::ranges::any_of(link.arc, passes))
                return {link.to, link.landing_x};
        }
    }
    return {};
}

/// A target on a wall is met at a hold there, or else from the ground below, by a jump that passes.
Spot spot_for_wall(const Agent& agent, Vec2 feet, Spot standing) {
    const SurfaceMap& map = agent.map();
    if (const Spot hold = map.spot_at(feet, agent.now())) return hold;
    const Spot below = map.spot_below(feet, agent.now(), kDeepestLook);
    if (!below || standing.surface != below.surface) return below;
    const Spot past = end_of_link_past(feet, below.surface, agent.role.router().graph());
    return past ? past : below;
}

std::vector<int> dynamic_terrain_near(const Agent& agent) {
    const Terrain& terrain = agent.probe.terrain();
    if (terrain.mechanisms().empty()) return {};
    const double braking = braking_distance(agent.body, agent.gait());
    const Box near = agent.gait().box(agent.body.position).grown(braking + kWatchDistance);
    std::vector<int> ids;
    agent.probe.visit_mechanisms(near, [&](int id) {
        if (is_dynamic(terrain.mechanisms()[id].piece())) ids.push_back(id);
    });
    return ids;
}

Spot inside_edges(Spot spot, const SurfaceMap& map) {
    if (!spot || map[spot.surface].grip == Grip::Crawl) return spot;
    return {spot.surface, map[spot.surface].within(kEdgeInset).clamp(spot.x)};
}

}  // namespace

bool near_dynamic_terrain(const Agent& agent) {
    return !dynamic_terrain_near(agent).empty();
}

Buttons Navigator::pursue(const Agent& agent, const Quarry& quarry, const Spacing& spacing) {
    return travel(agent, quarry, spacing, true);
}

Buttons Navigator::go_to(const Agent& agent, Vec2 place) {
    return travel(agent, {place, agent.gait().box(place)}, {}, false);
}

Buttons Navigator::follow(const Agent& agent, const Goal& goal) {
    steering_ = {};
    return note_stillness(agent.body, follower_.follow(agent, goal));
}

Buttons Navigator::take_cover(const Agent& agent, Vec2 place) {
    const SurfaceMap& map = agent.map();
    // On the ground that it stands on, if that has any. Else the router finds the nearest.
    Spot spot = agent.spot();
    if (!spot) spot = follower_.spot();
    if (spot) spot = map.nearest_shelter(spot, map[spot.surface].span().grown(1));
    return follow(agent, {place, spot});
}

Buttons Navigator::carry_on(const Agent& agent) {
    return follower_.committed() ? follower_.follow(agent, follower_.goal()) : Buttons{};
}

std::optional<Body> Navigator::body_after(const Agent& agent, Tick ticks) const {
    const auto* traversing = std::get_if<Follower::Traversing>(&follower_.state());
    if (!traversing) return std::nullopt;
    Traversal traversal = traversing->traversal;
    MovePredictor predictor(agent.body, agent.gait(), agent.probe);
    const Body& body = predictor.body();
    for (Tick tick = 0; tick < ticks; ++tick) {
        const bool running =
            traversal.status(body, predictor.now(), agent.map()) == TraversalStatus::Running;
        predictor.step(running ? traversal.buttons(body, predictor.now(), agent.map()) : Buttons{});
    }
    return body;
}

bool Navigator::can_stay(const Agent& agent) {
    return agent.archetype().stationary || !near_dynamic_terrain(agent) ||
           follower_.can_stay(agent);
}

bool Navigator::can_pause(const Agent& agent, Tick ticks) const {
    if (committed()) return false;
    const Archetype& archetype = agent.archetype();
    const bool plans =
        archetype.navigation != Navigation::Sensors || follower_.is<Follower::Planning>();
    if (archetype.stationary || !plans) return true;
    const std::vector<int> near = dynamic_terrain_near(agent);
    if (near.empty() || follower_.can_pause(agent, ticks)) return true;
    // Belts and springs are the same at any time, so a pause there spoils no timing.
    const auto permanent = [&](int id) {
        return agent.probe.terrain().mechanisms()[id].permanent();
    };
    return std::ranges::all_of(near, permanent) &&
           MovePredictor(agent.body, agent.gait(), agent.probe).stands_for(ticks + kBeltMargin);
}

bool Navigator::at_leisure(const Body& body) const {
    return !committed() && !follower_.is<Follower::Planning>() && body.grounded() &&
           body.carrier() == kFixed;
}

void Navigator::interrupt() {
    follower_.interrupt();
    steering_ = {};
    still_ = 0;
}

bool Navigator::settled() const {
    return still_ >= kSettled;
}

Buttons Navigator::travel(const Agent& agent, const Quarry& place, const Spacing& spacing,
                          bool reckless) {
    const Navigation navigation = agent.archetype().navigation;
    const double x = place.feet.x + spacing.aside;
    Buttons buttons;
    if (navigation == Navigation::Sensors) {
        follower_.interrupt();
        buttons = steering_.chase(agent, place, x, reckless);
    } else if (steering_.committed() && !agent.body.supported()) {
        buttons = steering_.chase(agent, place, x, false);
    } else {
        steering_ = {};
        buttons = follower_.follow(agent, goal_for(agent, place, spacing));
        if (agent.body.climbing() && follower_.arrived())
            buttons = last_climb(agent, place.feet, buttons);
        if (spacing.hang_back && at_leisure(agent.body) && buttons.direction() != 0)
            buttons.set(Button::Walk);
        // The sensors take over where the graph knows nothing: on ground that is none of its
        // surfaces.
        if (navigation == Navigation::Hybrid && follower_.is<Follower::Recovering>() &&
            agent.body.supported())
            buttons = steering_.chase(agent, {place.feet, agent.gait().box(place.feet)},
                                      place.feet.x, false);
    }
    return note_stillness(agent.body, buttons);
}

/// Holds are a tile apart, and the target may be between two.
Buttons Navigator::last_climb(const Agent& agent, Vec2 feet, Buttons buttons) const {
    const Spot here = follower_.spot();
    if (follower_.directions().status != RouteStatus::Complete ||
        !follower_.is<Follower::Walking>())
        return buttons;
    const Vec2 hold = agent.map().position(here, agent.now());
    const Vec2 point =
        hold + normalized(feet - hold) * std::min(distance(hold, feet), kBetweenHolds);
    const Buttons climb = climb_toward(agent.body, point, agent.gait());
    MovePredictor predictor(agent.body, agent.gait(), agent.probe);
    const bool stays =
        predictor.step(climb) == Harm::None &&
        agent.map().locate(predictor.body(), predictor.now()).surface == here.surface;
    return stays ? climb : buttons;
}

Buttons Navigator::note_stillness(const Body& body, Buttons buttons) {
    const bool more_to_do = follower_.directions().link != kNoLink ||
                            (follower_.is<Follower::Planning>() && !follower_.arrived());
    still_ = buttons.empty() && body.supported() && !more_to_do ? still_ + 1 : 0;
    return buttons;
}

Goal Navigator::goal_for(const Agent& agent, const Quarry& place, const Spacing& spacing) {
    const SurfaceMap& map = agent.map();
    const Tick now = agent.now();
    const bool moved = airborne_ || place.feet != place_.point;
    airborne_ = !place.grounded;
    if (place.grounded && (moved || !place_.spot || map.carrier(place_.spot.surface))) {
        // A place that a lift has left is still reached by that lift.
        const Spot spot = agent.role.router().spot_at(place.feet, now);
        if (moved || spot) place_ = {place.feet, inside_edges(spot, map)};
    } else if (place.on_wall) {
        place_ = {place.feet,
                  inside_edges(spot_for_wall(agent, place.feet, follower_.spot()), map)};
    } else if (!place.grounded && place_.spot) {
        const int surface = place_.spot.surface;
        place_.spot = inside_edges({surface, place.feet.x - map.offset(surface, now).x}, map);
        place_.point.x = place.feet.x;
    } else if (!place.grounded) {
        const Spot below = map.spot_below(place.feet, now, kDeepestLook);
        place_ = {below ? map.position(below, now) : place.feet, inside_edges(below, map)};
    }

    Goal goal = place_;
    goal.point.x += spacing.aside;
    goal.stand_back = spacing.stand_back;
    // Posts change as a crowd mills about, so from elsewhere the route is to the target itself.
    const int surface = goal.spot.surface;
    if (spacing.aside == 0 || !goal.spot || follower_.spot().surface != surface ||
        map[surface].grip == Grip::Crawl)
        return goal;
    const std::optional<Span> shelter = map.shelter_at(goal.spot);
    goal.spot.x = map.wholly_on(surface).clamp(goal.point.x - map.offset(surface, now).x);
    if (shelter) goal.spot.x = map.place_in(surface, *shelter, goal.spot.x);
    return goal;
}

}  // namespace ledgehound
