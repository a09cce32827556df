#include "nav/traversal/ride.hpp"

#include "nav/bake/link_search.hpp"
#include "nav/bake/search_limit.hpp"

namespace ledgehound {
namespace {

/// Rides are looked for down to this far below.
constexpr double kDeepestRide = 12;
constexpr int kMomentsTried = 12;
constexpr int kMostSamples = 600;
/// Two platforms out of step take this many cycles to show every way that they meet.
constexpr int kBeatCycles = 5;
/// Moments whose difficulty differs by less than this, in tiles, are tried in order of time.
constexpr double kAsDifficult = 0.1;
/// A ride is worth predicting if the gap is within this of what the link can cross.
constexpr double kRangeSlack = 1.5;
/// Moments are sampled no closer than this, and those tried are at least this share of a cycle
/// apart.
constexpr Tick kFinestSample = 4;
constexpr int kMomentsApart = 16;
/// The gap is measured to where the landing will be after this.
constexpr Tick kShortFlight = kTicksPerSecond / 3;

/// Whether the one surface is then so far above the other that a flight would be a long fall.
bool too_deep(int from, int to, const SurfaceMap& map, Tick tick) {
    const double here = bounds_of(map[from].points).max.y + map.offset(from, tick).y;
    const double there = bounds_of(map[to].points).min.y + map.offset(to, tick).y;
    return there - here > 2 * kDeepestRide;
}

/// How hard the crossing looks at `tick`: mostly the gap, and a climb counts double a drop.
double difficulty(int from, int to, const SurfaceMap& map, Tick tick) {
    const Box here = bounds_of(map[from].points).moved(map.offset(from, tick));
    const Box there = bounds_of(map[to].points).moved(map.offset(to, tick + kShortFlight));
    return here.gap(there).x + std::max(0.0, here.min.y - there.max.y) +
           std::max(0.0, there.min.y - here.max.y) / 2;
}

/// Moments worth trying, easiest first, and well apart.
std::vector<Tick> moments(int from, int to, const SurfaceMap& map) {
    const Tick cycle = std::max({map.period(from), map.period(to), 1});
    const bool out_of_step =
        map.period(from) > 0 && map.period(to) > 0 && map.period(from) != map.period(to);
    const Tick span = out_of_step ? kBeatCycles * cycle : cycle;

    std::vector<std::pair<double, Tick>> samples;
    for (Tick tick = 0; tick < span; tick += std::max(kFinestSample, span / kMostSamples)) {
        samples.emplace_back(
            std::round(difficulty(from, to, map, cycle + tick) * (1 / kAsDifficult)), cycle + tick);
    }
    std::ranges::sort(samples);

    std::vector<Tick> chosen;
    const Tick apart = map.spins(from) || map.spins(to)
                           ? cycle / (kMomentsTried + 1)
                           : std::min(cycle / kMomentsApart, kTicksPerSecond / 2);
    for (const auto& sample : samples) {
        const auto near = [&](Tick other) { return std::abs(other - sample.second) <= apart; };
        if (std::ranges::none_of(chosen, near)) chosen.push_back(sample.second);
        if (std::ssize(chosen) == kMomentsTried) break;
    }
    return chosen;
}

bool can_ride_from(const Surface& end) {
    return end.major && end.grip != Grip::Crawl;
}

/// Where the other end of a ride from this surface may be.
Box ride_range(int from, const SurfaceMap& map) {
    const Box home = map.carrier(from) ? map.carrier(from)->range() : map.range(from);
    const double across = map.jump_table().reach(kDeepestRide / 2) + 1;
    return {home.min - Vec2{across, map.jump_table().rise() + 1},
            home.max + Vec2{across, kDeepestRide}};
}

}  // namespace

FoundCandidates RideMode::candidates(int from, const SurfaceMap& map, Probe& /*probe*/) const {
    FoundCandidates found{{}, ride_range(from, map)};
    for (const int to : map.near(found.footprint)) {
        if (to != from && (map.carrier(from) || map.carrier(to)) && can_ride_from(map[from]) &&
            can_ride_from(map[to]))
            found.targets.push_back({to, map[to].span()});
    }
    return found;
}

FoundLinks RideMode::links(int from, const LinkCandidate& to, Effort /*effort*/,
                           const SurfaceMap& map, Probe& probe) const {
    std::vector<Link> rides;
    probe.suppose({map[from].mechanism, map[to.surface].mechanism});
    const SearchLimit limit(map, probe);
    for (const Tick tick : moments(from, to.surface, map)) {
        if (too_deep(from, to.surface, map, tick)) continue;
        const ScopedTick then(probe, tick);
        rides = search_links(Crossing(map, from, to, tick), Effort::Obvious, probe);
        if (!rides.empty() || limit.reached()) break;
    }
    // With all the room that the platform ranges over, as part of it may come to be buried.
    return {std::move(rides),
            probe.take_footprint().joined(map.range(map.carrier(from) ? from : to.surface))};
}

bool RideMode::can_start(const Departure& departure) const {
    const SurfaceMap& map = departure.graph.surfaces();
    const Link& link = departure.graph.links()[departure.link];
    if (!map.spins(link.from) && !JumpMode::can_start(departure)) return false;

    // How far across, and how far up, the nearest of the landing will be.
    const auto gap = [&](Tick tick) {
        const Vec2 from = map.position({link.from, link.manoeuvre.takeoff}, tick) -
                          map.offset(link.to, tick + link.ticks);
        const Vec2 to = map[link.to].at(from.x);
        return Vec2{std::abs(to.x - from.x), from.y - to.y};
    };
    const Gait& gait = map.gait();
    const double across =
        gait.run_speed * to_seconds(link.ticks) + gait.dash_speed * gait.dash_time;
    // A platform's own speed can have carried the proof farther than legs go.
    const Vec2 proven = gap(link.proved_at);
    const Vec2 now = gap(departure.now);
    return now.x <= std::max(across, proven.x) + kRangeSlack &&
           now.y <= std::max(map.jump_table().rise(), proven.y) + kRangeSlack;
}

}  // namespace ledgehound
