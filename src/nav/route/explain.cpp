#include "nav/route/explain.hpp"

#include <iomanip>
#include <sstream>

#include "nav/bake/crossing.hpp"
#include "nav/traversal/flight.hpp"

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
constexpr double kRunUp = 3;
/// A tile of spikes, with a little to spare.
constexpr double kSpikeHeight = 0.6;
/// Lengths are given to this, and so never as less.
constexpr double kTenth = 0.1;
/// A trial jump is aimed this far inside its landing.
constexpr double kTrialInset = 0.5;

std::string tiles(double length) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(1) << std::max(length, kTenth);
    return text.str();
}

/// The closest points of a surface that can be reached and one that cannot.
struct Gap {
    Spot from;
    Spot to;
    double width = 0;
};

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
        for (const int id : graph.entering(order[i])) {
            const int from = graph.links()[id].from;
            if (!seen[from]) order.push_back(from);
            seen[from] = true;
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
            const Vec2 chest = router.surfaces().gait().chest(feet);
            return Vec2{std::clamp(chest.x, box.min.x, box.max.x),
                        std::clamp(chest.y, box.min.y, box.max.y)};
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
        for (const int id : router.graph().entering(to)) {
            const Link& link = router.graph().links()[id];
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

/// The best jump that the gait has for the gap, which it crosses toward `way`.
Manoeuvre best_jump(const Gap& gap, int way, const SurfaceMap& map, const JumpTable& jump_table) {
    const Gait& gait = map.gait();
    const Surface& from = map[gap.from.surface];
    const Surface& to = map[gap.to.surface];
    const Span room = from.span().inset(kTakeoffInset);
    const double dy = to.at(gap.to.x).y - from.at(gap.from.x).y;
    const Move& move = jump_table.best(dy);

    // It sets off early enough to rise over a ledge, or spikes, before it gets there.
    const double across = std::abs(gap.to.x - gap.from.x);
    double early = dy < 0 ? std::max(move.reach(move.last_peak) / 2 - across, 0.0) : 0;
    if (from.end(way) == SurfaceEnd::Spikes) early += move.reach(move.clearing(-kSpikeHeight));
    double takeoff = room.clamp(gap.from.x - way * early);
    if (from.end(way) == SurfaceEnd::Open && across > jump_table.reach(dy) && dy > -move.rise()) {
        takeoff += way * gait.run_speed * gait.coyote_time / 2;
    }
    return {.technique = move.technique,
            .start = room.clamp(takeoff - way * kRunUp),
            .takeoff = takeoff,
            .aim = to.span().inset(kTrialInset).clamp(gap.to.x + way)};
}

/// Flies the best jump across the gap, and says what went wrong.
Rejection best_attempt(const Gap& gap, const SurfaceMap& map, const JumpTable& jump_table) {
    const Gait& gait = map.gait();
    const Vec2 edge = map[gap.from.surface].at(gap.from.x);
    const Vec2 target = map[gap.to.surface].at(gap.to.x);
    const int way = map[gap.to.surface].span().middle() > edge.x ? 1 : -1;
    const Manoeuvre plan = best_jump(gap, way, map, jump_table);

    Probe probe(map.terrain());
    probe.suppose({map[gap.from.surface].mechanism, map[gap.to.surface].mechanism});
    const auto body = stand_at({gap.from.surface, plan.start}, map, probe);
    if (!body) return {{}, edge, "no footing here"};
    Track track;
    const Flight flight = rehearse({plan, gap.from.surface, gap.to.surface}, *body, map, probe,
                                   {.lowest = std::max(target.y, edge.y) + 1}, &track);
    track.path.erase(track.path.begin(), track.path.end() - flight.air_ticks - 1);
    const auto rejected = [&](Vec2 spot, std::string why, std::optional<Vec2> limit = {}) {
        return Rejection{track.path, spot, std::move(why), limit};
    };

    const double too_high = edge.y - target.y - jump_table.rise();
    const double too_far = std::abs(target.x - edge.x) - jump_table.reach(target.y - edge.y);
    const Vec2 end = flight.body.position;
    if (too_high > 0)
        return rejected(target, tiles(too_high) + " too high", target - kUp * too_high);
    // The face of the very ledge that it makes for is no wall in its way.
    const auto wall = flight.wall_bump;
    if (wall && (target.x - wall->x) * way > gait.width && (end.x - wall->x) * way < gait.width) {
        return rejected(gait.chest(*wall) + Vec2{way * gait.width / 2, 0}, "wall in the way");
    }
    if (flight.harm == Harm::Spiked) return rejected(end, "spikes here");
    if (too_far > 0) {
        return rejected(target, tiles(too_far) + " too far", target - Vec2{way * too_far, 0});
    }
    if (flight.reached(gap.to.surface)) return rejected(end, "no room for error");
    if (flight.ending == Ending::Skidded) return rejected(end, "cannot stop here");
    if (flight.landing && end.y < target.y - gait.height) return rejected(end, "floor in the way");
    if (flight.head_bump) return rejected(*flight.head_bump + kUp * gait.height, "head hits here");
    if (wall) return rejected(target, "no way past this edge");
    return flight.landing ? rejected(end, "lands here instead") : rejected(target, "just misses");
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
