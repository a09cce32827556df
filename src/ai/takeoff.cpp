#include "ai/takeoff.hpp"

namespace ledgehound {
namespace {

/// A rehearsal knows the body's exact state, so it needs less margin than a proof.
constexpr double kSpikeMargin = 0.01;
constexpr double kRangeSlack = 1.5;

}  // namespace

std::vector<Manoeuvre> variations(const Link& link, double onward, bool stuck,
                                  const SurfaceMap& map) {
    std::vector<Manoeuvre> plans;
    plans.reserve(2);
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

std::optional<Flight> rehearsal(const Agent& agent, const Pilot& pilot) {
    const SurfaceMap& map = agent.role.router().surfaces();
    const Flight flight =
        rehearse(pilot, agent.body, map, agent.probe,
                 {.spike_clearance = kSpikeMargin, .lowest = lowest_landing(pilot.to(), map)});
    return flight.reached(pilot.to()) ? std::optional(flight) : std::nullopt;
}

bool worth_rehearsing(const Link& link, const Agent& agent) {
    if (link.kind != LinkKind::Ride) return true;
    const SurfaceMap& map = agent.role.router().surfaces();
    const Gait& gait = agent.gait();
    // How far across, and how far up, the nearest of the landing will be.
    const auto gap = [&](Tick tick) {
        const Vec2 from = map.position({link.from, link.manoeuvre.takeoff}, tick) -
                          map.offset(link.to, tick + link.ticks);
        const Vec2 to = map[link.to].at(from.x);
        return Vec2{std::abs(to.x - from.x), from.y - to.y};
    };
    const Vec2 now = gap(agent.now());
    const double across =
        gait.run_speed * to_seconds(link.ticks) + gait.dash_speed * gait.dash_time;
    const double up = gait.jump_height * (1 + gait.air_jumps);
    if (now.x <= across + kRangeSlack && now.y <= up + kRangeSlack) return true;
    // A platform's own speed can carry a body farther than that.
    const Vec2 proven = gap(link.proved_at);
    return now.x <= std::max(across, proven.x) + kRangeSlack &&
           now.y <= std::max(up, proven.y) + kRangeSlack;
}

Tick longest_cycle(const Link& link, const Agent& agent) {
    const Box near = bounds_of(link.arc).grown(agent.gait().height + 1);
    const Tick period = std::max(link.period, agent.probe.longest_cycle(near));
    const SurfaceMap& map = agent.role.router().surfaces();
    const bool two_platforms = map.carrier(link.from) && map.carrier(link.to);
    return period * (two_platforms ? 5 : 1);
}

}  // namespace ledgehound
