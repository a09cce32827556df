#include "nav/router.hpp"

namespace ledgehound {
namespace {

/// Blinking ground that returns within this is worth waiting for rather than going round.
constexpr Tick kShortWait = 3 * kTicksPerSecond;
/// Goals are rounded to this, so that one search serves while the target shuffles about.
constexpr double kGoalGrid = 1;
constexpr std::size_t kMostRemembered = 128;
/// An enemy that cannot get nearer waits this far back from the edge.
constexpr double kWaitInset = 0.5;

template <typename Map>
void forget_if_full(Map& memory) {
    if (memory.size() > kMostRemembered) memory.clear();
}

}  // namespace

Router::Router(Graph graph)
    : graph_(std::move(graph)),
      has_teleports_(std::ranges::count(graph_.links(), LinkKind::Teleport, &Link::kind) > 0) {
    observe(Switches(surfaces().terrain()), 0);
}

void Router::observe(const Switches& switches, Tick tick) {
    const Terrain& terrain = surfaces().terrain();
    const std::pair seen(switches.revision(), tick);
    if (terrain.mechanisms().empty() || seen == observed_) return;
    observed_ = seen;
    now_ = {terrain, switches, tick + 1, kShortWait};
    eventually_ = {terrain, switches, tick + 1, kNever};
}

bool Router::usable(int id, Resort resort, const std::vector<int>& avoid) const {
    const Link& link = graph_.links()[id];
    if (link.kind == LinkKind::Teleport && resort != Resort::Teleporting) return false;
    return (resort == Resort::Open ? now_ : eventually_).allows(link) &&
           std::ranges::count(avoid, id) == 0;
}

const RouteField& Router::field(Spot goal, Resort resort, const std::vector<int>& avoid) {
    const long cell = std::lround(goal.x / kGoalGrid);
    FieldKey key{outlook(), goal.surface, cell, resort, avoid};
    if (const auto known = fields_.find(key); known != fields_.end()) return known->second;
    forget_if_full(fields_);
    const Spot rounded{goal.surface, static_cast<double>(cell) * kGoalGrid};
    const auto allowed = [&](int link) { return usable(link, resort, avoid); };
    return fields_.try_emplace(std::move(key), graph_, rounded, allowed).first->second;
}

const RouteField* Router::field_from(int from, Spot goal, const std::vector<int>& avoid) {
    for (const Resort resort : {Resort::Open, Resort::Waiting, Resort::Teleporting}) {
        if (resort == Resort::Waiting && now_.fingerprint() == eventually_.fingerprint()) continue;
        if (resort == Resort::Teleporting && !has_teleports_) continue;
        const RouteField& found = field(goal, resort, avoid);
        if (found.reaches(from)) return &found;
    }
    return nullptr;
}

Directions Router::directions(Spot from, const Goal& goal, const std::vector<int>& avoid) {
    if (!from) return {};
    if (from.surface == goal.spot.surface) return {RouteStatus::Complete, goal.spot};

    Directions directions{RouteStatus::Complete, goal.spot};
    const RouteField* way = goal.spot ? field_from(from.surface, goal.spot, avoid) : nullptr;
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
    const RouteField* way = field_from(from.surface, first.end, avoid);
    for (int id = first.link; id != kNoLink;) {
        route.links.push_back(id);
        const Link& link = graph_.links()[id];
        id = way->next_link({link.to, link.landing_x});
    }
    return route;
}

int Router::hops(int from, Spot goal) {
    const RouteField* way = goal ? field_from(from, goal, {}) : nullptr;
    return way ? way->hops(from) : kNever;
}

bool Router::connected(int from, int to) {
    return field({to, 0}, Resort::Waiting, {}).reaches(from);
}

const std::vector<bool>& Router::reachable(int from, const std::vector<int>& avoid) {
    forget_if_full(reachable_);
    const auto [entry, fresh] = reachable_.try_emplace({outlook(), from, avoid}, surfaces().size());
    std::vector<bool>& reached = entry->second;
    if (!fresh) return reached;

    reached[from] = true;
    for (std::vector<int> pending{from}; !pending.empty();) {
        const int surface = pending.back();
        pending.pop_back();
        for (const Bundle& bundle : graph_.leaving(surface)) {
            const auto leads = [&](const auto& link) {
                return usable(link.value, Resort::Teleporting, avoid);
            };
            if (reached[bundle.to] || std::ranges::none_of(bundle.links, leads)) continue;
            reached[bundle.to] = true;
            pending.push_back(bundle.to);
        }
    }
    return reached;
}

/// The nearest firm ground, unless that is a hopeless pit: somewhere with no way back that leaves
/// the target farther above than it need be.
Spot Router::nearest_reachable(int from, Vec2 point, const std::vector<int>& avoid) {
    const long column = std::lround(point.x / kGoalGrid);
    const long row = std::lround(point.y / kGoalGrid);
    if (nearest_.size() > 16 * kMostRemembered) nearest_.clear();
    const auto [entry, fresh] = nearest_.try_emplace({{outlook(), from, avoid}, column, row}, from);
    if (fresh) {
        const Vec2 rounded =
            Vec2{static_cast<double>(column), static_cast<double>(row)} * kGoalGrid;
        const std::vector<bool> reached = reachable(from, avoid);
        const RouteField& back = field({from, 0}, Resort::Teleporting, {});
        std::vector<std::pair<Vec2, int>> options;
        for (int id = 0; id < surfaces().size(); ++id) {
            if (reached[id] && surfaces().restful(id)) {
                options.emplace_back(surfaces()[id].nearest(rounded) - rounded, id);
            }
        }
        std::ranges::stable_sort(options, {},
                                 [](const auto& option) { return length(option.first); });

        const auto safe =
            std::ranges::find_if(options, [&](const auto& o) { return back.reaches(o.second); });
        const double depth = safe == options.end() ? 1e9 : std::abs(safe->first.y);
        const auto best = std::ranges::find_if(options, [&](const auto& option) {
            return back.reaches(option.second) || option.first.y <= depth;
        });
        // Another ledge that is barely nearer is not worth a jump.
        const double here = distance(surfaces()[from].nearest(rounded), rounded);
        const bool stay = surfaces().restful(from) && best != options.end() &&
                          here < length(best->first) + kGoalGrid / 2;
        if (best != options.end() && !stay) entry->second = best->second;
    }

    const Surface& surface = surfaces()[entry->second];
    const double x = surface.nearest(point).x;
    const bool at_wall = surface.end(x < surface.span().middle() ? -1 : 1) == SurfaceEnd::Wall;
    const double inset = at_wall ? 0.05 : std::min(kWaitInset, surfaces().gait().width / 2 + 0.1);
    return {entry->second, surface.span().inset(inset).clamp(x)};
}

}  // namespace ledgehound
