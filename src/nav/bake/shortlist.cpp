#include "nav/bake/shortlist.hpp"

#include "nav/traversal/travel_mode.hpp"

namespace ledgehound {
namespace {

/// Over the time of the body's longest jump, this is how many jumps a surface may search for:
/// about 50 for a grunt.
constexpr Tick kFlyingTime = 40 * kTicksPerSecond;
constexpr int kLeastAllowance = 6;

double gap_of(const Pair& pair, const SurfaceMap& map) {
    Box to = map.range(pair.to.surface);
    if (!map.carrier(pair.to.surface)) {
        const Surface& target = map[pair.to.surface];
        to = Box::spanning(target.at(pair.to.landing.low), target.at(pair.to.landing.high));
    }
    return length(map.range(pair.from).gap(to));
}

}  // namespace

std::vector<Pair*> shortlist(const std::vector<Pair*>& pairs, const SurfaceMap& map, double share) {
    std::vector<std::pair<double, Pair*>> by_gap;
    by_gap.reserve(pairs.size());
    for (Pair* pair : pairs) by_gap.emplace_back(gap_of(*pair, map), pair);
    // Pairs lie in one array, so their addresses break ties the same way every time.
    std::ranges::sort(by_gap);

    const int allowance = static_cast<int>(
        share * std::max(kFlyingTime / map.jump_table().longest(), kLeastAllowance));
    std::vector<int> leaving(map.size(), allowance);
    std::vector<int> entering(map.size(), allowance);
    std::vector<Pair*> chosen;
    for (const auto& [gap, pair] : by_gap) {
        const int cost = travel_modes()[pair->to.mode]->search_cost();
        if (cost == 0 || leaving[pair->from] > 0 || entering[pair->to.surface] > 0)
            chosen.push_back(pair);
        leaving[pair->from] -= cost;
        entering[pair->to.surface] -= cost;
    }
    std::ranges::sort(chosen);
    return chosen;
}

}  // namespace ledgehound
