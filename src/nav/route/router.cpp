#include "nav/route/router.hpp"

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

template <typename Map>
void forget_if_full(Map& memory, std::size_t most = kMostRemembered) {
    if (memory.size() > most) memory.clear();
}

}  // namespace

Router::Router(Graph graph)
    : graph_(std::move(graph)),
      has_teleports_(std::ranges::count(graph_.links(), LinkKind::Teleport, &Link::kind) > 0) {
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

bool Router::usable(int id, Resort resort, const std::vector<int>& avoid) const {
    const Link& link = graph_.links()[id];
    if (link.kind == LinkKind::Teleport && resort != Resort::Teleporting) return false;
    return (resort == Resort::Open ? now_ : eventually_).allows(link) &&
           std::ranges::count(avoid, id) == 0;
}

RouteField& Router::field(Spot goal, Resort resort, const std::vector<int>& avoid) {
    const long cell = std::lround(goal.x / kGoalGrid);
    FieldKey key{outlook(), goal.surface, cell, resort, avoid};
    if (const auto known = fields_.find(key); known != fields_.end()) return known->second;
    forget_if_full(
        fields_, std::min(kMostRemembered, 4 + kMostLinksRemembered / (graph_.links().size() + 1)));
    const Spot rounded{goal.surface, static_cast<double>(cell) * kGoalGrid};
    // Asked only while the outlook is the one in its key.
    const auto allowed = [this, resort, avoid](int link) { return usable(link, resort, avoid); };
    return fields_.try_emplace(std::move(key), graph_, rounded, allowed).first->second;
}

RouteField* Router::field_from(int from, Spot goal, const std::vector<int>& avoid) {
    for (const Resort resort : {Resort::Open, Resort::Waiting, Resort::Teleporting}) {
        if (resort == Resort::Waiting && now_.fingerprint() == eventually_.fingerprint()) continue;
        if (resort == Resort::Teleporting && !has_teleports_) continue;
        RouteField& found = field(goal, resort, avoid);
        if (found.reaches(from)) return &found;
    }
    return nullptr;
}

Directions Router::directions(Spot from, const Goal& goal, const std::vector<int>& avoid) {
    if (!from) return {};
    if (from.surface == goal.spot.surface) return {RouteStatus::Complete, goal.spot};

    Directions directions{RouteStatus::Complete, goal.spot};
    RouteField* way = goal.spot ? field_from(from.surface, goal.spot, avoid) : nullptr;
    if (!way) {
        directions = {RouteStatus::Partial, nearest_reachable(from.surface, goal.point, avoid)};
        if (directions.end.surface == from.surface) return directions;
        way = field_from(from.surface, directions.end, avoid);
    }
    directions.link = way->next_link(from);
    const Link& link = graph_.links()[directions.link];
    const int after = way->next_link({link.to, link.landing_x});
    directions.onward = after == kNoLink ? directions.end.x : graph_.links()[after].manoeuvre.start;
    return directions;
}

Route Router::route(Spot from, const Goal& goal, const std::vector<int>& avoid) {
    const Directions first = directions(from, goal, avoid);
    Route route{first.status, first.end, {}};
    if (first.link == kNoLink) return route;
    RouteField* way = field_from(from.surface, first.end, avoid);
    for (int id = first.link; id != kNoLink;) {
        route.links.push_back(id);
        const Link& link = graph_.links()[id];
        id = way->next_link({link.to, link.landing_x});
    }
    return route;
}

int Router::hops(int from, Spot goal) {
    RouteField* way = goal ? field_from(from, goal, {}) : nullptr;
    return way ? way->hops(from) : kNever;
}

bool Router::connected(int from, int to) {
    return field({to, 0}, Resort::Waiting, {}).reaches(from);
}

std::vector<int> Router::flood(int from, const std::vector<int>& avoid) const {
    std::vector<bool> seen(surfaces().size());
    seen[from] = true;
    std::vector<int> reached{from};
    const auto leads = [&](const auto& link) {
        return usable(link.value, Resort::Teleporting, avoid);
    };
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const Bundle& bundle : graph_.leaving(reached[i])) {
            if (seen[bundle.to] || std::ranges::none_of(bundle.links, leads)) continue;
            seen[bundle.to] = true;
            reached.push_back(bundle.to);
        }
    }
    return reached;
}

int Router::region(int surface) {
    forget_if_full(regions_, 8);
    const auto [entry, fresh] = regions_.try_emplace(eventually_.fingerprint());
    if (fresh) {
        entry->second = find_regions(surfaces().size(), graph_.links(),
                                     [&](const Link& link) { return eventually_.allows(link); });
    }
    return entry->second[surface];
}

const std::vector<bool>& Router::reachable(int from, const std::vector<int>& avoid) {
    forget_if_full(reachable_);
    const auto [entry, fresh] = reachable_.try_emplace(
        {outlook(), avoid.empty() ? region(from) : from, avoid}, surfaces().size());
    if (fresh) {
        for (const int id : flood(from, avoid)) entry->second[id] = true;
    }
    return entry->second;
}

/// The nearest firm ground, unless that is a hopeless pit: somewhere with no way back that leaves
/// the target farther above than it need be. It is the same from all of one region.
int Router::nearest_refuge(int from, Vec2 point, const std::vector<int>& avoid) {
    const int home = region(from);
    forget_if_full(nearest_, kMostRefuges);
    const auto [entry, fresh] =
        nearest_.try_emplace({{outlook(), avoid.empty() ? home : from, avoid}, point.x, point.y});
    if (!fresh) return entry->second;

    const std::vector<int> reached = flood(from, avoid);
    const auto way_to = [&](int id) { return surfaces()[id].nearest(point) - point; };
    const auto nearest = [&](auto will_do) {
        std::pair<double, int> best{1e18, kNoSurface};
        for (const int id : reached) {
            if (surfaces().restful(id) && will_do(id))
                best = std::min(best, {length(way_to(id)), id});
        }
        return best.second;
    };
    const int safe = nearest([&](int id) { return region(id) == home; });
    const double depth = safe == kNoSurface ? 1e9 : std::abs(way_to(safe).y);
    return entry->second = nearest([&](int id) { return id == safe || way_to(id).y <= depth; });
}

Spot Router::nearest_reachable(int from, Vec2 point, const std::vector<int>& avoid) {
    const Vec2 rounded =
        Vec2{std::round(point.x / kGoalGrid), std::round(point.y / kGoalGrid)} * kGoalGrid;
    const auto away = [&](int id) { return distance(surfaces()[id].nearest(rounded), rounded); };
    int best = nearest_refuge(from, rounded, avoid);
    // Another ledge that is barely nearer is not worth a jump.
    if (best == kNoSurface || (surfaces().restful(from) && away(from) < away(best) + kGoalGrid / 2))
        best = from;

    const Surface& surface = surfaces()[best];
    const double x = surface.nearest(point).x;
    const bool at_wall = surface.end(x < surface.span().middle() ? -1 : 1) == SurfaceEnd::Wall;
    const double inset = at_wall ? 0.05 : std::min(kWaitInset, surfaces().gait().width / 2 + 0.1);
    return {best, surface.span().inset(inset).clamp(x)};
}

}  // namespace ledgehound
