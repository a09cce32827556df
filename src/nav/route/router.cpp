#include "nav/route/router.hpp"

#include <cassert>

#include "nav/graph/regions.hpp"

namespace ledgehound {
namespace {

/// Blinking ground that returns within this is worth waiting for rather than going round.
constexpr Tick kShortWait = 3 * kTicksPerSecond;
/// Goals are rounded to this, so that one search serves while the target shuffles about.
constexpr double kGoalGrid = 1;
/// It remembers this many searches, or fewer where a graph is so large that they would pass the
/// number of links given.
constexpr std::size_t kMostRemembered = 128;
constexpr std::size_t kMostLinksRemembered = 3'000'000;
constexpr std::size_t kMostRefuges = 16'384;
/// An enemy that cannot get nearer waits this far back from the edge.
constexpr double kWaitInset = 0.5;
/// Or this far from a wall, or with its box this far in from the edge if that is less.
constexpr double kWallInset = 0.05;
constexpr double kToeRoom = 0.1;
/// Regions are remembered for this many states of the doors.
constexpr std::size_t kMostRegionMaps = 8;
/// However large the graph: enough for each resort and one more.
constexpr std::size_t kLeastRemembered = 4;

template <typename Map>
void forget_if_full(Map& memory, std::size_t most = kMostRemembered) {
    if (memory.size() > most) memory.clear();
}

}  // namespace

Router::Router(Graph graph)
    : graph_(std::move(graph)),
      has_last_resort_(std::ranges::any_of(graph_.links(), &Link::last_resort)) {
    observe(Switches(surfaces().terrain()), 0);
}

void Router::observe(const Switches& switches, Tick tick) {
    const Terrain& terrain = surfaces().terrain();
    if (terrain.mechanisms().empty()) return;
    const auto [revision, then] = observed_;
    if (revision == switches.revision() && then <= tick && tick + 1 < now_.holds_until()) return;
    observed_ = {switches.revision(), tick};
    now_ = {terrain, switches, tick + 1, kShortWait};
    eventually_ = {terrain, switches, tick + 1, kNever};
}

Spot Router::spot_at(Vec2 point, Tick tick) {
    if (spotted_ != std::pair(point, tick)) {
        spotted_ = {point, tick};
        spot_ = surfaces().spot_at(point, tick);
    }
    return spot_;
}

bool Router::usable(const Link& link, Resort resort) const {
    if (link.last_resort && resort != Resort::Last) return false;
    return (resort == Resort::Open ? now_ : eventually_).allows(link);
}

RouteField& Router::field(Spot goal, Resort resort, const Closures& closures) {
    const int section = closures.section_at(goal, surfaces().size());
    const long cell = std::lround(goal.x / kGoalGrid);
    FieldKey key{outlook(), section, cell, resort, closures};
    if (const auto known = fields_.find(key); known != fields_.end()) return known->second;

    forget_if_full(fields_,
                   std::min(kMostRemembered,
                            kLeastRemembered + kMostLinksRemembered / (graph_.links().size() + 1)));
    const Spot rounded{
        goal.surface,
        closures.span_of(section, surfaces().size()).clamp(static_cast<double>(cell) * kGoalGrid)};
    // Asked only while the outlook is the one in its key.
    const auto allowed = [this, resort](const Entrance& entrance) {
        return (entrance.always_open && !entrance.last_resort) ||
               usable(graph_.links()[entrance.link], resort);
    };
    return fields_.try_emplace(std::move(key), graph_, rounded, closures, allowed).first->second;
}

RouteField* Router::field_from(Spot from, Spot goal, const Closures& closures, Resort latest) {
    for (const Resort resort : {Resort::Open, Resort::Waiting, Resort::Last}) {
        if (resort == Resort::Waiting && now_.fingerprint() == eventually_.fingerprint()) continue;
        if (resort > latest || (resort == Resort::Last && !has_last_resort_)) continue;
        RouteField& found = field(goal, resort, closures);
        if (found.reaches(from)) return &found;
    }
    return nullptr;
}

Directions Router::directions(Spot from, const Goal& goal, const Closures& closures) {
    if (!from) return {};
    const auto is_here = [&](Spot spot) {
        return closures.section_at(spot, surfaces().size()) ==
               closures.section_at(from, surfaces().size());
    };
    if (is_here(goal.spot)) return {RouteStatus::Complete, goal.spot};

    Directions directions{RouteStatus::Complete, goal.spot};
    RouteField* way = goal.spot ? field_from(from, goal.spot, closures) : nullptr;
    if (!way) {
        directions = {RouteStatus::Partial, nearest_reachable(from, goal.point, closures)};
        if (is_here(directions.end)) return directions;
        way = field_from(from, directions.end, closures);
        assert(way && "a partial route ends where routes lead");
    }
    directions.link = way->next_link(from);
    const Link& link = graph_.links()[directions.link];
    const int after = way->next_link({link.to, link.landing_x});
    directions.onward = after == kNoLink ? directions.end.x : graph_.links()[after].manoeuvre.start;
    return directions;
}

Route Router::route(Spot from, const Goal& goal, const Closures& closures) {
    const Directions first = directions(from, goal, closures);
    Route route{first.status, first.end, {}};
    if (first.link == kNoLink) return route;

    RouteField* way = field_from(from, first.end, closures);
    for (int id = first.link; id != kNoLink;) {
        route.links.push_back(id);
        const Link& link = graph_.links()[id];
        id = way->next_link({link.to, link.landing_x});
    }
    return route;
}

int Router::hops(Spot from, Spot goal) {
    RouteField* way = goal ? field_from(from, goal, {}) : nullptr;
    return way ? way->hops(from) : kNever;
}

double Router::ticks(Spot from, const Goal& goal) {
    Closures closures;
    if (goal.cut) closures.cuts.push_back(goal.cut);
    RouteField* way =
        from && goal.spot ? field_from(from, goal.spot, closures, Resort::Waiting) : nullptr;
    return way ? way->ticks(from) : HUGE_VAL;
}

bool Router::connected(int from, int to) {
    return field({to, 0}, Resort::Waiting, {}).reaches({from, 0});
}

bool Router::in_one_region(int a, int b) {
    const Resort resort = has_last_resort_ ? Resort::Waiting : Resort::Last;
    return region(a, resort) == region(b, resort);
}

std::vector<int> Router::flood(int from, const Closures& closures) const {
    const int count = surfaces().size();
    std::vector<bool> seen(count + closures.cuts.size());
    seen[from] = true;
    std::vector<int> reached{from};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const Bundle& bundle : graph_.leaving(closures.surface_of(reached[i], count))) {
            if (closures.cuts.empty() && seen[bundle.to]) continue;
            for (const auto& [start, id] : bundle.links) {
                const Link& link = graph_.links()[id];
                const int to = closures.section_at({link.to, link.landing_x}, count);
                if (seen[to] || closures.section_at({link.from, start}, count) != reached[i] ||
                    !usable(link, Resort::Last) || std::ranges::count(closures.links, id) > 0) {
                    continue;
                }
                seen[to] = true;
                reached.push_back(to);
            }
        }
    }
    return reached;
}

int Router::region(int surface, Resort resort) {
    forget_if_full(regions_, kMostRegionMaps);
    const auto [entry, fresh] = regions_.try_emplace({eventually_.fingerprint(), resort});
    if (fresh) {
        entry->second = find_regions(surfaces().size(), graph_.links(),
                                     [&](const Link& link) { return usable(link, resort); });
    }
    return entry->second[surface];
}

const std::vector<bool>& Router::reachable(int from) {
    forget_if_full(reachable_);
    const auto [entry, fresh] =
        reachable_.try_emplace({outlook(), region(from)}, surfaces().size());
    if (fresh) {
        for (const int id : flood(from, {})) entry->second[id] = true;
    }
    return entry->second;
}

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
    forget_if_full(nearest_, kMostRefuges);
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
