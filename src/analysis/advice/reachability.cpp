#include "analysis/advice/reachability.hpp"

#include "analysis/lattice.hpp"

namespace ledgehound {
namespace {

/// How many places along a moving platform's path are looked at.
constexpr int kMostPhases = 200;
}  // namespace

Reachability::Reachability(const Role& role, const Obstacles& obstacles)
    : graph_(role.router().graph()), out_(map().size()), in_(map().size()) {
    const auto there = [&](int id) { return obstacles.may_be_there(id); };
    const auto gone = [&](int id) { return obstacles.may_be_gone(id); };
    for (const Link& link : graph_.links()) {
        if (std::ranges::all_of(link.needs_present, there) &&
            std::ranges::all_of(link.needs_absent, gone)) {
            join(link.from, link.to);
        }
    }
    // The graph has no link for ground that goes from underfoot.
    for (int id = 0; id < map().size(); ++id) {
        if (map()[id].mechanism == kFixed || !gone(map()[id].mechanism)) continue;
        for (const Vec2 feet : stands(id)) {
            const double depth = map().terrain().abyss() - feet.y;
            if (const Spot below = map().spot_below(feet - kUp * kJustPast, 0, depth))
                join(id, below.surface);
        }
    }
}

void Reachability::join(int from, int to) {
    out_[from].push_back(to);
    in_[to].push_back(from);
}

std::vector<bool> Reachability::spread(std::vector<int> open, const Neighbours& next) {
    std::vector<bool> found(next.size());
    while (!open.empty()) {
        const int id = open.back();
        open.pop_back();
        if (id == kNoSurface || found[id]) continue;
        found[id] = true;
        open.insert(open.end(), next[id].begin(), next[id].end());
    }
    return found;
}

std::vector<Vec2> Reachability::stands(int surface) const {
    const Span span = map()[surface].span();
    const Tick period = map().period(surface);
    std::vector<Vec2> all;
    for (Tick tick = 0; tick <= period; tick += period / kMostPhases + 1) {
        for (int i = 0; (i - 1) * kLatticeSpacing < span.size(); ++i) {
            all.push_back(map().position({surface, span.low + i * kLatticeSpacing}, tick));
        }
    }
    return all;
}

}  // namespace ledgehound
