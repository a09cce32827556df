#include "view/overlay/trail.hpp"

namespace ledgehound::overlay {
namespace {

/// Any shorter is only braking.
constexpr Tick kShortestPause = 12;

/// Across `surface`, between two points in the world.
Leg crossing_of(int surface, Vec2 from, Vec2 to, const SurfaceMap& map) {
    Leg leg{{from}, nullptr, !map.carrier(surface)};
    if (leg.grounded) {
        const Span between{std::min(from.x, to.x), std::max(from.x, to.x)};
        std::ranges::copy_if(map[surface].points, std::back_inserter(leg.line),
                             [&](Vec2 point) { return between.contains(point.x); });
        if (to.x < from.x) std::reverse(leg.line.begin() + 1, leg.line.end());
    }
    leg.line.push_back(to);
    return leg;
}

void extend(Trail& trail, const Route& route, int surface, Vec2 at, const Router& router,
            Tick tick) {
    if (route.status == RouteStatus::Absent) return;
    const SurfaceMap& map = router.surfaces();
    for (const int id : route.links) {
        const Link& link = router.graph().links()[id];
        const Link* last = trail.legs.empty() ? nullptr : trail.legs.back().link;
        if (is_climb(link) && link.on_foot && last && last->kind == link.kind) {
            std::ranges::copy(link.arc, std::back_inserter(trail.legs.back().line));
        } else {
            trail.legs.push_back(crossing_of(surface, at, link.takeoff(), map));
            const bool walked = link.on_foot && link.kind != LinkKind::Ride && !is_climb(link);
            trail.legs.push_back({link.arc, walked ? nullptr : &link, walked});
        }
        surface = link.to;
        at = link.landing();
    }
    trail.legs.push_back(crossing_of(surface, at, map.position(route.end, tick), map));
    trail.complete = route.status == RouteStatus::Complete;
}

void add_plan(Trail& trail, const TimedPlan& plan, Tick now) {
    const Tick last = plan.played_to();
    Pause pause;
    for (Tick tick = std::min(now, last); tick <= last; ++tick) {
        const TimedPlan::Frame& frame = plan.frame(tick);
        trail.timed.push_back(frame.position);
        const bool waits = plan.buttons(tick).empty() && frame.grounded;
        if (waits && pause.ticks++ == 0) pause.at = frame.position;
        if (waits && tick < last) continue;
        if (pause.ticks >= kShortestPause) trail.pauses.push_back(pause);
        pause = {};
    }
}

}  // namespace

Trail trace(const Route& route, Spot from, const Router& router, Tick tick) {
    Trail trail;
    if (from)
        extend(trail, route, from.surface, router.surfaces().position(from, tick), router, tick);
    return trail;
}

Trail trail_of(const Enemy& enemy, const World& world) {
    const Follower& follower = enemy.mind.navigator().follower();
    const Directions& directions = follower.directions();
    const bool routed = follower.committed() || directions.status != RouteStatus::Absent;
    if (!routed && !follower.plan()) return {};
    Router& router = enemy.role->router();
    router.observe(world.switches(), world.tick());
    const SurfaceMap& map = router.surfaces();
    const Link* link =
        directions.link == kNoLink ? nullptr : &router.graph().links()[directions.link];

    Trail trail;
    for (const Blockage& blockage : follower.blockages())
        trail.blockages.push_back({{}, blockage.at, std::string(blockage.reason)});
    if (follower.is<Follower::Planning>() && !follower.plan())
        trail.searching = enemy.body.position;
    Spot spot = follower.spot();
    Vec2 at = enemy.body.position;
    Route route{directions.status, directions.end, {}};
    if (const TimedPlan* plan = follower.plan()) {
        add_plan(trail, *plan, world.tick());
        at = trail.timed.back();
        spot = map.spot_at(at, plan->played_to());
        route = routed && !plan->open_ended()
                    ? router.route(spot, follower.goal(), follower.closures())
                    : Route{};
    } else if (const auto* traversing = std::get_if<Follower::Traversing>(&follower.state())) {
        Probe probe = world.probe();
        MovePredictor predictor(enemy.body, enemy.gait(), probe);
        Track track{{at}, {}};
        predictor.track = &track;
        const Flight flight = traversing->traversal.predict(predictor, map);
        spot = flight.landing;
        // What the controller has no part in is drawn as it was baked.
        if (flight.ticks == 0 && link) track.path = link->arc;
        at = track.path.back();
        const bool named = link && (!link->on_foot || is_climb(*link));
        trail.legs.push_back({std::move(track.path), named ? link : nullptr, false});
        route = router.route(spot, follower.goal(), follower.closures());
    } else if (link) {
        // It keeps to the link that it chose, even if another has since become as good.
        route = router.route({link->to, link->landing_x}, follower.goal(), follower.closures());
        route.links.insert(route.links.begin(), directions.link);
    }
    extend(trail, route, spot.surface, at, router, world.tick());
    return trail;
}

void TrailLayer::draw_timing(const Trail& trail, const Gait& gait, Colour colour) {
    for (const Rejection& blockage : trail.blockages) draw(blockage, gait, false);
    const Vec2 below{0, sketch_.tiles(32)};
    if (trail.searching)
        sketch_.label("looks for a timing", *trail.searching + below, ink::kPaper, Rank::Route);
    if (trail.timed.size() < 2) return;
    const std::vector<Vec2> line = simplified(trail.timed);
    sketch_.glow(line, {colour, 3});
    sketch_.arrow(line, {ink::kPaper, 2.5});
    for (const Pause& pause : trail.pauses) {
        const Tick tenths = (pause.ticks * 10 + kTicksPerSecond - 1) / kTicksPerSecond;
        sketch_.paint.circle(pause.at, sketch_.tiles(7), ink::kPaper);
        sketch_.paint.circle(pause.at, sketch_.tiles(4.5), colour);
        sketch_.label(
            "waits " + std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " s",
            pause.at + below, ink::kPaper, Rank::Route);
    }
}

void TrailLayer::draw(const Trail& trail, const Role& role, Colour colour) {
    const Gait& gait = role.gait;
    draw_timing(trail, gait, colour);
    for (const Leg& leg : trail.legs) {
        if (!bounds_of(leg.line).grown(gait.height).overlaps(sketch_.view())) continue;
        if (!leg.link) {
            const auto [from, to] = std::pair(leg.line.front(), leg.line.back());
            if (!walked_.insert({from.x, from.y, to.x, to.y}).second) continue;
            if (leg.grounded) sketch_.glow(leg.line, {colour, 3});
            sketch_.stroke(leg.line, {colour, 3, leg.grounded ? Dashes{} : Dashes{3, 5}});
        } else if (is_climb(*leg.link) || drawn_.insert(leg.link).second) {
            const Pen pen = pen_for(leg.link->kind).with(3, 1);
            const bool flies =
                leg.link->kind != LinkKind::Teleport && !leg.link->on_foot && !is_climb(*leg.link);
            if (flies && choices_.shows(Layer::Boxes)) sketch_.sweep(leg.line, gait, pen.colour);
            draw_rendezvous(sketch_, *leg.link, role.router().surfaces());
            sketch_.bold_arrow(leg.line, pen);
            sketch_.name(name_of(leg.link->kind), leg.line, pen.colour, Rank::Route);
        }
    }
    if (trail.legs.empty()) return;
    const Vec2 end = trail.legs.back().line.back();
    sketch_.paint.circle(end, sketch_.tiles(6), colour);
    if (!trail.complete) {
        sketch_.paint.circle(end, sketch_.tiles(3.5), ink::kNight);
        sketch_.label("waits here", end + Vec2{0, sketch_.tiles(32)}, colour, Rank::Route);
    }
}

void TrailLayer::draw(const Rejection& rejection, const Gait& gait, bool nearest) {
    const Pen pen = kRejectedPen.with(nearest ? 2.5 : 1.5, nearest ? 1 : 0.7);
    if (nearest && choices_.shows(Layer::Boxes)) sketch_.sweep(rejection.arc, gait, pen.colour);
    sketch_.bold_arrow(rejection.arc, pen);
    if (rejection.limit) {
        const Vec2 along = normalized(rejection.spot - *rejection.limit) * sketch_.tiles(9);
        const Vec2 bar{along.y, -along.x};
        sketch_.segment(*rejection.limit, rejection.spot, {ink::kPaper, 2});
        sketch_.segment(*rejection.limit - bar, *rejection.limit + bar, {ink::kPaper, 2});
    }
    sketch_.paint.circle(rejection.spot, sketch_.tiles(8), kRejectedPen.colour);
    sketch_.cross(rejection.spot, 3.5, {ink::kNight, 2.2});
    sketch_.label(rejection.reason, rejection.spot + kUp * sketch_.tiles(9), kRejectedPen.colour,
                  nearest ? Rank::Answer : Rank::State, nearest);
}

}  // namespace ledgehound::overlay
