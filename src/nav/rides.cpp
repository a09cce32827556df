#include "nav/rides.hpp"

#include "nav/bake/link_search.hpp"

namespace ledgehound {
namespace {

/// Rides are looked for down to this far below.
constexpr double kDeepestRide = 12;
constexpr int kMomentsTried = 12;
constexpr int kMostSamples = 600;

/// How hard the crossing looks at `tick`: mostly the gap, and a climb counts double a drop.
double difficulty(int from, int to, const SurfaceMap& map, Tick tick) {
    const Box here = bounds_of(map[from].points).moved(map.offset(from, tick));
    const Box there = bounds_of(map[to].points).moved(map.offset(to, tick + kTicksPerSecond / 3));
    const double gap = std::max({0.0, there.min.x - here.max.x, here.min.x - there.max.x});
    return gap + std::max(0.0, here.min.y - there.max.y) +
           std::max(0.0, there.min.y - here.max.y) / 2;
}

/// Moments worth trying, easiest first, and well apart.
std::vector<Tick> moments(int from, int to, const SurfaceMap& map) {
    const auto period = [&](int id) { return map.carrier(id) ? map.carrier(id)->period() : 0; };
    const Tick cycle = std::max({period(from), period(to), 1});
    // Two platforms out of step take several cycles to show every way that they meet.
    const bool beat = period(from) > 0 && period(to) > 0 && period(from) != period(to);
    const Tick span = beat ? 5 * cycle : cycle;

    std::vector<std::pair<double, Tick>> samples;
    for (Tick tick = 0; tick < span; tick += std::max(4, span / kMostSamples)) {
        samples.emplace_back(std::round(difficulty(from, to, map, cycle + tick) * 10),
                             cycle + tick);
    }
    std::ranges::sort(samples);

    std::vector<Tick> chosen;
    const Tick apart = map.spins(from) || map.spins(to) ? cycle / (kMomentsTried + 1)
                                                        : std::min(cycle / 16, kTicksPerSecond / 2);
    for (const auto& sample : samples) {
        const auto near = [&](Tick other) { return std::abs(other - sample.second) <= apart; };
        if (std::ranges::none_of(chosen, near)) chosen.push_back(sample.second);
        if (std::ssize(chosen) == kMomentsTried) break;
    }
    return chosen;
}

}  // namespace

Box ride_range(int from, const SurfaceMap& map, const JumpTable& jump_table) {
    const Box home = map.carrier(from) ? map.carrier(from)->range() : map.range(from);
    const double across = jump_table.reach(kDeepestRide / 2) + 1;
    return {home.min - Vec2{across, jump_table.rise() + 1}, home.max + Vec2{across, kDeepestRide}};
}

std::vector<Link> find_rides(int from, int to, const SurfaceMap& map, const JumpTable& jump_table,
                             Probe& probe) {
    std::vector<Link> rides;
    probe.suppose({map[from].mechanism, map[to].mechanism});
    for (const Tick tick : moments(from, to, map)) {
        probe.set_tick(tick);
        const Crossing crossing(map, jump_table, from, {to, map[to].span()}, tick);
        rides = search_links(crossing, Effort::Obvious, probe);
        if (!rides.empty()) break;
    }
    probe.set_tick(0);
    return rides;
}

}  // namespace ledgehound
