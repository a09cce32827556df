#include "nav/bake/proof.hpp"

#include "nav/bake/classify.hpp"
#include "nav/bake/conditions.hpp"

namespace ledgehound {
namespace {

/// A ride must also work when begun this much early or late.
constexpr Tick kTimingError = 2;
/// A gap in a moving piece's cycle is looked for at no more moments than this.
constexpr int kMostMoments = 200;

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
    link.arc = arc_of(std::span(track.path).subspan(first));

    link.kind = classify(link, flight, map);
    note_conditions(link, track, map, probe);
    return link;
}

}  // namespace

std::vector<Vec2> arc_of(std::span<const Vec2> path) {
    std::vector<Vec2> arc;
    for (std::size_t i = 0; i + 1 < path.size(); i += 2) arc.push_back(path[i]);
    arc.push_back(path.back());
    return arc;
}

void nudge_on_hold(Body& body, double by, const Gait& gait, Probe& probe) {
    if (!body.climbing()) return;
    const Vec2 move = (body.grip == Grip::Crawl ? clockwise_along(body.hold) : kUp) * by;
    const Box box = gait.box(body.position);
    const bool keeps_hold =
        body.grip == Grip::Ladder || probe.sweep(box.moved(move), -body.hold * kRoomForError, {});
    if (keeps_hold && !probe.sweep(box, move, {})) body.position += move;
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
