#include "nav/route/router.hpp"

#include <cassert>

#include "nav/graph/regions.hpp"

namespace ledgehound {
namespace {

/// Blinking ground that returns within this is worth waiting for rather than going round.
constexpr Tick kShortWait = 3 * kTicksPerSecond;
/// It remembers this many searches, or fewer where a graph is so large that they would pass the
/// number of links given.
constexpr std::size_t kMostRemembered = 128;
constexpr std::size_t kMostLinksRemembered = 3'000'000;
/// Regions are remembered for this many states of the doors.
constexpr std::size_t kMostRegionMaps = 8;
/// However large the graph: enough for each resort and one more.
constexpr std::size_t kLeastRemembered = 4;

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

    const std::size_t most = std::min(
        kMostRemembered, kLeastRemembered + kMostLinksRemembered / (graph_.links().size() + 1));
    // One at a time, since freeing them all would stall a tick.
    if (fields_.size() > most) {
        fields_.erase(field_order_.front());
        field_order_.pop();
    }
    const Spot rounded{
        goal.surface,
        closures.span_of(section, surfaces().size()).clamp(static_cast<double>(cell) * kGoalGrid)};
    // Asked only while the outlook is the one in its key.
    const auto allowed = [this, resort](const Entrance& entrance) {
        return (entrance.always_open && !entrance.last_resort) ||
               usable(graph_.links()[entrance.link], resort);
    };
    field_order_.push(
        fields_.try_emplace(std::move(key), graph_, rounded, closures, allowed).first);
    return field_order_.back()->second;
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
    forget_if_full(reachable_, kMostRemembered);
    const auto [entry, fresh] =
        reachable_.try_emplace({outlook(), region(from)}, surfaces().size());
    if (fresh) {
        for (const int id : flood(from, {})) entry->second[id] = true;
    }
    return entry->second;
}

}  // namespace ledgehound
