#include "nav/traversal/flight.hpp"

namespace ledgehound {
namespace {

constexpr Tick kLongestRunUp = 4 * kTicksPerSecond;
constexpr Tick kLongestFlight = 60 * kTicksPerSecond;
/// A landing must be able to stop this far short of an edge.
constexpr double kLip = 0.02;
/// A body this far below a surface has missed it.
constexpr double kMissedBy = 0.05;
/// A body is lowered this far past where a surface should be, to allow for rounding.
constexpr double kLoweringSlack = 0.01;

/// Whether a falling body with no press left to make is past reaching its landing.
bool hopeless(const Body& body, const Gait& gait, double lowest,
              const std::optional<Span>& landing) {
    const double drop = lowest - body.position.y;
    if (drop < 0 || !landing) return drop < 0;
    // It falls at least as fast as it does now. Sliding down steep ground carries it sideways too.
    const double away = std::abs(landing->clamp(body.position.x) - body.position.x) - gait.width;
    return away * body.velocity.y > drop * (std::max(gait.run_speed, std::abs(body.velocity.x)) +
                                            std::abs(body.drift)) &&
           away * gait.steepest > drop / 2;
}

void note_events(const StepReport& report, const Body& body, Flight& flight) {
    if (report.hit_head && !flight.head_bump) flight.head_bump = body.position;
    if (report.hit_wall && !flight.wall_bump) flight.wall_bump = body.position;
    flight.sprung = flight.sprung || report.sprung;
    flight.wall_jumped = flight.wall_jumped || report.wall_jumped;
    flight.grabbed = flight.grabbed || body.grip == Grip::Ledge;
}

}  // namespace

bool can_stop(const Flight& flight, const SurfaceMap& map) {
    const Body& body = flight.body;
    // A press left in the buffer would be a second, unplanned jump.
    if (body.jump_buffer > 0) return false;
    if (!flight.landing || map.spins(flight.landing.surface) || body.climbing()) return true;
    const Surface& surface = map[flight.landing.surface];
    // A doorway or a plank is walked across, not stopped on.
    if (flight.air_ticks == 0 && !surface.stable()) return true;
    const double stop = flight.landing.x + stopping_point(body, map.gait()) - body.position.x;
    const Span safe = surface.span().grown(-kLip);
    return safe.contains(stop) || surface.end(stop < safe.low ? -1 : 1) == SurfaceEnd::Wall;
}

double lowest_landing(int surface, const SurfaceMap& map) {
    return (map.carrier(surface) ? map.carrier(surface)->range() : map.range(surface)).max.y +
           (map[surface].is_hold() ? kHoldSpacing / 2 : map.gait().grab_height()) + kMissedBy;
}

Flight fly(JumpExecutor executor, MovePredictor& predictor, const SurfaceMap& map,
           const FlightLimits& limits) {
    const Body& body = predictor.body();
    const double lowest = std::min(limits.lowest, map.terrain().abyss());
    Flight flight;
    while (flight.ticks < (executor.launched() ? kLongestFlight : kLongestRunUp)) {
        if (body.supported() || !executor.launched()) flight.takeoff = body.position;
        flight.harm = predictor.step(executor.buttons(body, predictor.now(), map));
        ++flight.ticks;
        flight.air_ticks = executor.air_ticks();
        const StepReport& report = predictor.report();
        note_events(report, body, flight);

        if (flight.harm != Harm::None) {
            flight.ending = Ending::Harmed;
        } else if (executor.finished(body, predictor.now(), map)) {
            flight.landing = map.locate(body, predictor.now(), executor.to());
            flight.body = body;
            flight.ending = can_stop(flight, map) ? Ending::Landed : Ending::Skidded;
        } else if (limits.until_rebound && can_rebound(body) &&
                   (executor.launched() || report.sprung)) {
            flight.ending = Ending::Rebounded;
        } else if (body.velocity.y > 0 && !body.climbing() && executor.coasting(map.gait()) &&
                   hopeless(body, map.gait(), lowest, limits.landing)) {
            flight.ending = Ending::FellShort;
        } else if (executor.launched() || !report.hit_wall) {
            continue;
        }
        break;
    }
    flight.body = body;
    return flight;
}

Flight rehearse(const JumpExecutor& executor, const Body& body, const SurfaceMap& map, Probe& probe,
                const FlightLimits& limits, Track* track) {
    MovePredictor predictor(body, map.gait(), probe);
    predictor.spike_clearance = kSpikeClearance;
    predictor.track = track;
    if (track) *track = {{body.position}, {}};
    return fly(executor, predictor, map, limits);
}

std::optional<Body> stand_at(Spot spot, const SurfaceMap& map, Probe& probe) {
    const Gait& gait = map.gait();
    if (const Surface& hold = map[spot.surface]; hold.is_hold()) {
        return Body{.position = hold.at(spot.x),
                    .air_jumps = gait.air_jumps,
                    .grip = hold.grip,
                    .hold = hold.normal};
    }
    // It is lowered on to the surface, and on to a spinner from above all that it sweeps.
    const double lift = map.spins(spot.surface) ? map[spot.surface].span().size() : kSlop;
    Body body;
    body.position = map.position(spot, probe.tick()) + kUp * lift;
    body.air_jumps = gait.air_jumps;
    const Vec2 down{0, 2 * lift + kLoweringSlack};
    const Filter own{.one_way_lift = gait.min_lift, .only = map[spot.surface].mechanism};
    const auto contact = probe.sweep(gait.box(body.position), down, own);
    if (!contact || !gait.can_stand_on(contact->normal)) return std::nullopt;
    body.position += down * contact->time;
    body.ground = {contact->normal, contact->face, contact->mechanism};
    if (map.carrier(spot.surface) && probe.overlaps(gait.box(body.position), Material::Solid)) {
        return std::nullopt;
    }
    return body;
}

}  // namespace ledgehound
