#include "nav/bake/proof.hpp"

namespace ledgehound {
namespace {

/// A ride must also work when begun this much early or late.
constexpr Tick kTimingError = 2;
/// A gap in a moving piece's cycle is looked for at no more moments than this.
constexpr int kMostMoments = 200;

// What tells the kinds of jump apart. They differ in name and colour only.
/// An arc that is this much wider than its ends are apart doubles back.
constexpr double kDoublingBack = 0.5;
/// A fall that keeps this near to the edge for longer than this drops straight first.
constexpr double kStraightDown = 0.3;
constexpr Tick kStraightFor = 4;
/// A climb is upright if it goes less far across than this, or lands at under this share of a run.
constexpr double kUprightWidth = 1;
constexpr double kUprightSpeed = 0.25;

LinkKind classify(const Link& link, const Flight& flight, const SurfaceMap& map) {
    const Manoeuvre& plan = link.manoeuvre;
    if (map.carrier(link.from) || map.carrier(link.to)) return LinkKind::Ride;
    if (flight.sprung) return LinkKind::Spring;
    if (flight.wall_jumped) return LinkKind::WallJump;
    if (flight.grabbed) return LinkKind::LedgeGrab;
    if (plan.technique.launch == Launch::Drop)
        return map[link.from].is_hold() ? LinkKind::Fall : LinkKind::ReverseHook;

    const Box box = bounds_of(link.arc);
    const double across = std::abs(link.landing().x - link.takeoff().x);
    const bool doubles_back =
        box.size().x - across > kDoublingBack ||
        (plan.turn > 0 && (plan.via - plan.takeoff) * (plan.aim - plan.via) < 0);
    if (plan.technique.launch == Launch::WalkOff) {
        if (plan.turn > kStraightFor && std::abs(plan.via - plan.takeoff) < kStraightDown)
            return LinkKind::ReverseCane;
        const bool lands_behind =
            (link.landing().x - plan.takeoff) * (plan.takeoff - plan.start) < 0;
        return lands_behind ? LinkKind::Turn : LinkKind::Fall;
    }
    if (doubles_back) return LinkKind::Turn;
    const bool climbs = link.landing().y < link.takeoff().y;
    const bool upright = across < kUprightWidth ||
                         std::abs(flight.body.velocity.x) < map.gait().run_speed * kUprightSpeed;
    return climbs && upright ? LinkKind::Hook : LinkKind::Parabola;
}

/// Whether the path runs into the mechanism, or would be caught by it, if it were there.
bool obstructs(const Mechanism& mechanism, const Track& track, const Gait& gait) {
    for (std::size_t i = 1; i < track.path.size(); ++i) {
        const Vec2 move = track.path[i] - track.path[i - 1];
        const Box box = gait.box(track.path[i - 1]);
        for (const Edge& edge : mechanism.edges()) {
            const double margin = edge.material == Material::Spikes ? kSpikeClearance : 0;
            const bool meets =
                edge.material == Material::OneWay
                    ? sweep(box, move, edge).has_value()
                    : !overlap_during(box.grown(margin), move, edge).within({0, 1}).empty();
            if (meets) return true;
        }
    }
    return false;
}

Link make_link(const Manoeuvre& manoeuvre, int from, const Flight& flight, const Track& track,
               const SurfaceMap& map, Probe& probe) {
    Link link;
    link.from = from;
    link.to = flight.landing.surface;
    link.manoeuvre = manoeuvre;
    link.proved_at = probe.tick();
    link.inputs = track.inputs;
    link.landing_x = flight.landing.x;
    link.on_foot = flight.air_ticks == 0;

    // The arc begins at the last point on the ground, so a coyote jump's starts at the edge.
    const Span span = map[from].span();
    Tick first = flight.ticks - std::max(flight.air_ticks, 1);
    const bool walked = manoeuvre.technique.launch == Launch::WalkOff && !link.on_foot;
    if (walked && first > 0) --first;
    while (first > 0 && !map.carrier(from) && !map[from].is_hold() &&
           !span.contains(track.path[first].x))
        --first;
    link.ticks = flight.ticks - first;
    for (Tick tick = first; tick < flight.ticks; tick += 2) link.arc.push_back(track.path[tick]);
    link.arc.push_back(track.path.back());

    link.kind = classify(link, flight, map);
    note_conditions(link, track, map, probe);
    return link;
}

}  // namespace

void nudge_on_hold(Body& body, double by, const Gait& gait, Probe& probe) {
    if (!body.climbing()) return;
    const Vec2 move = (body.grip == Grip::Crawl ? clockwise_along(body.hold) : kUp) * by;
    const Box box = gait.box(body.position);
    const bool keeps_hold =
        body.grip == Grip::Ladder || probe.sweep(box.moved(move), -body.hold * kRoomForError, {});
    if (keeps_hold && !probe.sweep(box, move, {})) body.position += move;
}

void note_conditions(Link& link, const Track& track, const SurfaceMap& map, Probe& probe) {
    const auto& mechanisms = map.terrain().mechanisms();
    const Surface& target = map[link.to];
    if (target.mechanism != kFixed) link.needs_present = {target.mechanism};
    link.needs_absent = target.blockers;

    const Gait& gait = map.gait();
    const Box room = bounds_of(track.path).grown(std::max(gait.width, gait.height));
    for (const int id : probe.mechanisms(room)) {
        const auto listed = [id](const std::vector<int>& ids) {
            return std::ranges::count(ids, id) > 0;
        };
        if (probe.present(id, 0) || mechanisms[id].piece().moves() || listed(target.blockers) ||
            listed(map[link.from].blockers)) {
            continue;
        }
        if (obstructs(mechanisms[id], track, gait)) link.needs_absent.push_back(id);
    }

    for (const auto& ids : {link.needs_present, link.needs_absent, {map[link.from].mechanism}}) {
        for (const int id : ids) {
            if (id != kFixed) link.period = std::max(link.period, mechanisms[id].period());
        }
    }
}

std::optional<Link> prove(const Manoeuvre& manoeuvre, int from, int to, const SurfaceMap& map,
                          Probe& probe, std::span<const Manoeuvre> rebounds) {
    const bool timed = map.carrier(from) || map.carrier(to);
    FlightLimits limits{.lowest = lowest_landing(to, map)};
    if (!timed) limits.landing = map[to].span();
    const auto attempt = [&](double aside, Tick late, Track* track = nullptr) -> Flight {
        Manoeuvre plan = manoeuvre;
        plan.start = map[from].span().inset(2 * kSlop).clamp(plan.start + aside);
        if (plan.technique.launch != Launch::WalkOff && !map[from].is_hold()) plan.takeoff += aside;
        const ScopedTick then(probe, probe.tick() + late);
        auto body = stand_at({from, plan.start}, map, probe);
        if (body && body->climbing()) {
            // Or it would climb straight back to where the others began.
            nudge_on_hold(*body, aside, map.gait(), probe);
            plan.off_start = body->position - map[from].at(plan.start);
        }
        return body ? rehearse({plan, from, to, rebounds}, *body, map, probe, limits, track)
                    : Flight{};
    };

    const Tick error = timed ? kTimingError : 0;
    if (!attempt(0, 0).reached(to) || !attempt(-kRoomForError, error).reached(to) ||
        !attempt(kRoomForError, -error).reached(to)) {
        return std::nullopt;
    }
    Track track;
    const Flight flight = attempt(0, 0, &track);
    if (flight.air_ticks == 0 && manoeuvre.technique != Technique{Launch::WalkOff})
        return std::nullopt;
    Link link = make_link(manoeuvre, from, flight, track, map, probe);
    link.rebounds = {rebounds.begin(), rebounds.end()};
    return link;
}

bool gets_past(const Link& link, int mechanism, const SurfaceMap& map, Probe& probe) {
    const Tick period = map.terrain().mechanisms()[mechanism].period();
    const JumpExecutor executor(link.manoeuvre, link.from, link.to, link.rebounds);
    const FlightLimits limits{.lowest = lowest_landing(link.to, map)};
    for (Tick tick = 0; tick <= period; tick += std::max(kTimingError, period / kMostMoments)) {
        const ScopedTick then(probe, tick);
        const auto body = stand_at({link.from, link.manoeuvre.start}, map, probe);
        if (body && rehearse(executor, *body, map, probe, limits).reached(link.to)) return true;
    }
    return false;
}

}  // namespace ledgehound
