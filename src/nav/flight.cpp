#include "nav/flight.hpp"

#include "movement/controller.hpp"

namespace ledgehound {
namespace {

constexpr Tick kLongestRunUp = 4 * kTicksPerSecond;
constexpr Tick kLongestFlight = 60 * kTicksPerSecond;
/// A landing must be able to stop this far short of an edge.
constexpr double kLip = 0.02;

bool can_stop(const Flight& flight, const SurfaceMap& map) {
    // A press left in the buffer would be a second, unplanned jump.
    if (flight.body.jump_buffer > 0) return false;
    if (!flight.landing || map.spins(flight.landing.surface)) return true;
    const Surface& surface = map[flight.landing.surface];
    // A doorway or a plank is walked across, not stopped on.
    if (flight.air_ticks == 0 && !surface.stable()) return true;
    const double stop =
        flight.landing.x + stopping_point(flight.body, map.gait()) - flight.body.position.x;
    const Span safe = surface.span().grown(-kLip);
    return safe.contains(stop) || surface.end(stop < safe.low ? -1 : 1) == SurfaceEnd::Wall;
}

/// Whether a falling body with no press left to make is past reaching its landing.
bool hopeless(const Body& body, const Gait& gait, double lowest,
              const std::optional<Span>& landing) {
    const double drop = lowest - body.position.y;
    if (drop < 0 || !landing) return drop < 0;
    // It falls at least as fast as it does now. Sliding down steep ground carries it sideways too.
    const double away = std::abs(landing->clamp(body.position.x) - body.position.x) - gait.width;
    return away * body.velocity.y > drop * std::max(gait.run_speed, std::abs(body.velocity.x)) &&
           away * gait.steepest > drop / 2;
}

void fly(Flight& flight, Pilot& pilot, const SurfaceMap& map, Probe& probe,
         const FlightOptions& options) {
    const Gait& gait = map.gait();
    Body& body = flight.body;
    const Tick last_press = pilot.plan().technique.last_press(gait);
    const double lowest = std::min(options.lowest, map.terrain().abyss());

    // A body that starts in spikes may leave them.
    bool escaping = touches_spikes(gait.box(body.position), {}, probe);

    while (flight.ticks < (pilot.launched() ? kLongestFlight : kLongestRunUp)) {
        const Vec2 before = body.position;
        if (body.grounded() || !pilot.launched()) flight.takeoff = before;
        const Buttons buttons = pilot.fly(body, probe.tick(), map);
        probe.set_tick(probe.tick() + 1);
        const StepReport report = step(body, buttons, gait, probe);
        ++flight.ticks;
        flight.air_ticks = pilot.air_ticks();

        if (options.track) {
            options.track->path.push_back(body.position);
            append(options.track->inputs, buttons);
        }
        if (report.hit_head && !flight.head_bump) flight.head_bump = body.position;
        if (report.hit_wall && !flight.wall_bump) flight.wall_bump = body.position;

        const bool spiked = touches_spikes(gait.box(before).grown(options.spike_clearance),
                                           body.position - before, probe);
        escaping = escaping && spiked;
        if (report.crushed) {
            flight.ending = Ending::Crushed;
        } else if (spiked && !escaping) {
            flight.ending = Ending::Spiked;
        } else if (pilot.finished(body, probe.tick(), map)) {
            flight.landing = map.locate(body, probe.tick(), pilot.to());
            flight.ending = can_stop(flight, map) ? Ending::Landed : Ending::Skidded;
        } else if (body.velocity.y > 0 && flight.air_ticks > last_press &&
                   hopeless(body, gait, lowest, options.landing)) {
            flight.ending = Ending::FellShort;
        } else if (pilot.launched() || !report.hit_wall) {
            continue;
        }
        return;
    }
}

}  // namespace

double lowest_landing(int surface, const SurfaceMap& map) {
    return (map.carrier(surface) ? map.carrier(surface)->range() : map.range(surface)).max.y + 0.05;
}

Flight rehearse(Pilot pilot, const Body& body, const SurfaceMap& map, Probe& probe,
                const FlightOptions& options) {
    const Tick start = probe.tick();
    Flight flight;
    flight.body = body;
    if (options.track) *options.track = {{body.position}, {}};
    fly(flight, pilot, map, probe, options);
    probe.set_tick(start);
    return flight;
}

std::optional<Body> stand_at(Spot spot, const SurfaceMap& map, Probe& probe) {
    const Gait& gait = map.gait();
    // It is lowered on to the surface, and on to a spinner from above all that it sweeps.
    const double lift = map.spins(spot.surface) ? map[spot.surface].span().size() : kSlop;
    Body body;
    body.position = map.position(spot, probe.tick()) + kUp * lift;
    body.air_jumps = gait.air_jumps;
    const Vec2 down{0, 2 * lift + 0.01};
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
