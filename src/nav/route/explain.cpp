#include "nav/route/explain.hpp"

#include "nav/route/best_attempt.hpp"
#include "physics/probe.hpp"

namespace ledgehound {
namespace {

constexpr std::size_t kMostRejections = 3;
constexpr std::size_t kMostAttempts = 8;
/// Surfaces farther apart than this many jumps are no near miss.
constexpr double kNearMiss = 2.5;
/// A miss is worth showing if its gap is at most this much wider than the nearest.
constexpr double kAlmostAsNear = 3;
/// Misses at spots nearer to each other than this are the same miss.
constexpr double kSameSpot = 1;

Gap gap_between(int from, int to, const SurfaceMap& map) {
    Gap gap{{}, {}, HUGE_VAL};
    const auto consider = [&](Vec2 here, Vec2 there) {
        if (distance(here, there) < gap.width)
            gap = {{from, here.x}, {to, there.x}, distance(here, there)};
    };
    for (const Vec2 end : {map[to].points.front(), map[to].points.back()}) {
        consider(map[from].nearest(end), end);
    }
    for (const Vec2 end : {map[from].points.front(), map[from].points.back()}) {
        consider(end, map[to].nearest(end));
    }
    return gap;
}

/// The surfaces that lead to `goal` with every door open and all ground there, nearest first.
std::vector<int> leading_to(int goal, const Graph& graph) {
    std::vector<bool> seen(graph.surfaces().size());
    seen[goal] = true;
    std::vector<int> order{goal};
    for (std::size_t i = 0; i < order.size(); ++i) {
        for (const Entrance& entrance : graph.entering(order[i])) {
            if (!seen[entrance.from]) order.push_back(entrance.from);
            seen[entrance.from] = true;
        }
    }
    return order;
}

Rejection why_closed(const Link& link, const Router& router) {
    Link part = link;
    part.needs_present.clear();
    for (const int id : link.needs_absent) {
        part.needs_absent = {id};
        if (router.open(part)) continue;
        const Mechanism& obstacle = router.surfaces().terrain().mechanisms()[id];
        const Box& box = obstacle.range();
        const auto touch = [&](Vec2 feet) {
            return box.clamp(router.surfaces().gait().chest(feet));
        };
        const Vec2 feet =
            std::ranges::min(link.arc, {}, [&](Vec2 at) { return std::abs(touch(at).x - at.x); });
        return {link.arc, touch(feet), obstacle.piece().door ? "door is shut" : "blocked here"};
    }
    const int ground = router.surfaces()[link.to].mechanism;
    const bool door =
        ground != kFixed && router.surfaces().terrain().mechanisms()[ground].piece().door;
    return {link.arc, link.landing(), door ? "door is open: no ground" : "ground is gone"};
}

/// The links out of what can be reached that would lead on to the goal, were they not closed.
std::vector<Rejection> closed_links(const Router& router, const std::vector<bool>& reached,
                                    const std::vector<int>& leading) {
    std::vector<Rejection> closed;
    for (const int to : leading) {
        if (reached[to]) continue;
        for (const Entrance& entrance : router.graph().entering(to)) {
            const Link& link = router.graph().links()[entrance.link];
            if (reached[link.from]) closed.push_back(why_closed(link, router));
        }
    }
    return closed;
}

/// Nearest first. If none leads to the goal, those that at least bring it nearer than `end` is.
std::vector<Gap> nearest_gaps(const SurfaceMap& map, const std::vector<bool>& reached,
                              const std::vector<int>& leading, Spot end, double range) {
    std::vector<Gap> gaps;
    const auto add = [&](int from, int to) {
        if (reached[from] && !reached[to] && !map.carrier(from) && !map.carrier(to)) {
            gaps.push_back(gap_between(from, to, map));
        }
    };
    const auto around = [&](int id) { return map.near(bounds_of(map[id].points).grown(range)); };
    for (const int to : leading) {
        for (const int from : around(to)) add(from, to);
    }
    if (gaps.empty()) {
        const auto left = [&](int id) { return gap_between(id, leading.front(), map).width; };
        for (const int to : around(end.surface)) {
            if (left(to) < left(end.surface)) add(end.surface, to);
        }
        add(end.surface, leading.front());
    }
    std::ranges::stable_sort(gaps, {}, &Gap::width);
    gaps.resize(std::min(gaps.size(), kMostAttempts));
    return gaps;
}

std::vector<Rejection> nearest_misses(Router& router, Spot from, Spot goal, Spot end) {
    const std::vector<bool> reached = router.reachable(from.surface);
    const std::vector<int> leading = leading_to(goal.surface, router.graph());
    std::vector<Rejection> misses = closed_links(router, reached, leading);
    if (misses.empty()) {
        const JumpTable& jump_table = router.surfaces().jump_table();
        const double range = kNearMiss * std::max(jump_table.reach(0), jump_table.rise());
        const std::vector<Gap> gaps = nearest_gaps(router.surfaces(), reached, leading, end, range);
        for (const Gap& gap : gaps) {
            if (gap.width > gaps.front().width + kAlmostAsNear) break;
            const int id = router.graph().nearest_link(gap.from, gap.to.surface);
            misses.push_back(id == kNoLink ? best_attempt(gap, router.surfaces(), jump_table)
                                           : why_closed(router.graph().links()[id], router));
        }
    }

    std::vector<Rejection> distinct;
    for (Rejection& miss : misses) {
        const auto same = [&](const Rejection& other) {
            return distance(other.spot, miss.spot) < kSameSpot;
        };
        if (distinct.size() < kMostRejections && std::ranges::none_of(distinct, same)) {
            distinct.push_back(std::move(miss));
        }
    }
    return distinct;
}

/// The first fixed thing under `point`, which is the point itself if that is in rock.
std::optional<RayHit> first_below(const Terrain& terrain, Vec2 point) {
    Probe probe(terrain);
    if (probe.inside(point, Material::Solid)) return RayHit{point, {}};
    if (probe.inside(point, Material::Spikes)) return RayHit{point, kUp, Material::Spikes};
    if (point.y >= terrain.abyss()) return std::nullopt;
    return probe.ray(point, {point.x, terrain.abyss()},
                     {Material::Solid, Material::OneWay, Material::Spikes});
}

Rejection why_no_footing(const SurfaceMap& map, Vec2 point) {
    const auto hit = first_below(map.terrain(), point);
    if (!hit) return {{}, point, "no ground below"};
    if (hit->material == Material::Spikes) return {{}, hit->point, "spikes here"};
    if (hit->normal == Vec2{}) return {{}, point, "inside the wall"};
    return {{}, hit->point, map.gait().can_stand_on(hit->normal) ? "it does not fit" : "too steep"};
}

}  // namespace

Spot ground_at(const SurfaceMap& map, Vec2 point, Tick tick) {
    if (const Spot spot = map.spot_at(point, tick)) return spot;
    const auto hit = first_below(map.terrain(), point);
    const double depth = (hit ? hit->point.y : map.terrain().abyss()) - point.y;
    const Spot below = depth > 0 ? map.spot_below(point, tick, depth + kSlop) : Spot{};
    return below || !hit ? below : map.spot_at(hit->point, tick);
}

Explanation explain(Router& router, Spot from, Vec2 point, Tick tick) {
    const SurfaceMap& map = router.surfaces();
    const Spot goal = ground_at(map, point, tick);
    Explanation answer{router.route(from, {goal ? map.position(goal, tick) : point, goal}), goal};
    if (answer.route.status == RouteStatus::Absent) {
        answer.summary = "no route: it is not standing on a surface";
    } else if (answer.route.status == RouteStatus::Complete) {
        const auto count = std::ranges::count_if(
            answer.route.links, [&](int id) { return !router.graph().links()[id].on_foot; });
        answer.summary =
            count == 0 ? "a walk" : std::to_string(count) + (count == 1 ? " link" : " links");
    } else if (!goal) {
        answer.summary = "no route: nowhere to stand";
        answer.rejections = {why_no_footing(map, point)};
    } else {
        answer.rejections = nearest_misses(router, from, goal, answer.route.end);
        answer.summary =
            "no route: " + (answer.rejections.empty() ? "that ground never comes within reach"
                                                      : answer.rejections.front().reason);
    }
    return answer;
}

}  // namespace ledgehound
