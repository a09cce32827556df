// Where a route ends when it cannot end at its goal.
#include "nav/route/router.hpp"

namespace ledgehound {
namespace {

/// It remembers this many refuges, and one more for each surface: a chaser could be on each.
constexpr std::size_t kSpareRefuges = 256;
/// An enemy that cannot get nearer waits this far back from the edge.
constexpr double kWaitInset = 0.5;
/// Or this far from a wall, or with its box this far in from the edge if that is less.
constexpr double kWallInset = 0.05;
constexpr double kToeRoom = 0.1;

}  // namespace

Spot Router::waiting_place(int section, Vec2 point, const Closures& closures) const {
    const int id = closures.surface_of(section, surfaces().size());
    if (!surfaces().restful(id)) return {};
    return surfaces().nearest_shelter({id, surfaces()[id].nearest(point).x},
                                      closures.span_of(section, surfaces().size()));
}

/// The section with the nearest shelter, unless that is a hopeless pit: somewhere with no way back
/// that leaves the target farther above than it need be. It is the same from all of one region.
int Router::nearest_refuge(int from, Vec2 point, const Closures& closures) {
    const auto region_of = [&](int section) {
        return region(closures.surface_of(section, surfaces().size()));
    };
    const int home = region_of(from);
    forget_if_full(nearest_, kSpareRefuges + surfaces().all().size());
    const auto [entry, fresh] = nearest_.try_emplace(
        {{outlook(), closures.empty() ? home : from, closures}, point.x, point.y});
    if (!fresh) return entry->second;

    struct Refuge {
        int section = kNoSurface;
        Vec2 away;  ///< From the target.
    };
    std::vector<Refuge> refuges;
    for (const int section : flood(from, closures)) {
        if (const Spot place = waiting_place(section, point, closures))
            refuges.push_back({section, surfaces().position(place, 0) - point});
    }
    std::ranges::sort(refuges, {},
                      [](const Refuge& r) { return std::pair(length(r.away), r.section); });
    const auto safe = std::ranges::find_if(
        refuges, [&](const Refuge& r) { return region_of(r.section) == home; });
    const auto best = std::find_if(refuges.begin(), safe, [&](const Refuge& r) {
        return safe == refuges.end() || r.away.y <= std::abs(safe->away.y);
    });
    return entry->second = best == refuges.end() ? kNoSurface : best->section;
}

Spot Router::nearest_reachable(Spot from, Vec2 point, const Closures& closures) {
    const Vec2 rounded =
        Vec2{std::round(point.x / kGoalGrid), std::round(point.y / kGoalGrid)} * kGoalGrid;
    const auto away = [&](int section) {
        const Spot place = waiting_place(section, rounded, closures);
        return place ? distance(surfaces().position(place, 0), rounded) : HUGE_VAL;
    };
    const int here = closures.section_at(from, surfaces().size());
    int best = nearest_refuge(here, rounded, closures);
    if (best == kNoSurface) return from;
    // Another ledge that is barely nearer is not worth a jump.
    if (away(here) < away(best) + kGoalGrid / 2) best = here;

    const Spot place = waiting_place(best, point, closures);
    const Surface& surface = surfaces()[place.surface];
    const bool at_wall =
        surface.end(place.x < surface.span().middle() ? -1 : 1) == SurfaceEnd::Wall;
    const double inset =
        at_wall ? kWallInset : std::min(kWaitInset, surfaces().gait().width / 2 + kToeRoom);
    return surfaces().nearest_shelter({place.surface, surface.span().inset(inset).clamp(place.x)},
                                      closures.span_of(best, surfaces().size()));
}

}  // namespace ledgehound
