#include "nav/explain.hpp"

#include <iomanip>
#include <sstream>

#include "nav/crossing.hpp"
#include "nav/flight.hpp"

namespace ledgehound {
namespace {

constexpr std::size_t kMostRejections = 3;
/// Surfaces farther apart than this many jumps are no near miss.
constexpr double kNearMiss = 2.5;

std::string tiles(double length) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(1) << std::max(length, 0.1);
    return text.str();
}

/// The closest points of a surface that can be reached and one that cannot.
struct Gap {
    Spot from;
    Spot to;
    double width = 0;
};

Gap gap_between(int from, int to, const SurfaceMap& map) {
    Gap gap{{}, {}, 1e9};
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

std::vector<Gap> nearest_gaps(Router& router, int start, Spot goal, const Repertoire& repertoire) {
    const SurfaceMap& map = router.surfaces();
    const std::vector<bool> reached = router.reachable(start);
    const double range = kNearMiss * std::max(repertoire.reach(0), repertoire.rise());
    std::vector<Gap> gaps;
    for (int to = 0; to < map.size(); ++to) {
        if (reached[to] || map.carrier(to) || router.hops(to, goal) == kNever) continue;
        for (const int from : map.near(bounds_of(map[to].points).grown(range))) {
            if (reached[from] && !map.carrier(from)) gaps.push_back(gap_between(from, to, map));
        }
    }
    std::ranges::stable_sort(gaps, {}, &Gap::width);
    gaps.resize(std::min(gaps.size(), kMostRejections));
    return gaps;
}

/// For a crossing that was baked, and is only closed for now.
std::optional<Rejection> closed_link(const Graph& graph, const Gap& gap) {
    const int id = graph.nearest_link(gap.from, gap.to.surface);
    if (id == kNoLink) return std::nullopt;
    const Link& link = graph.links()[id];
    const bool blocked = !link.needs_absent.empty();
    return Rejection{link.arc, link.landing(),
                     blocked ? "the way is shut here" : "this ground is gone"};
}

/// Flies the best that the gait can do across the gap, and says what went wrong.
Rejection best_attempt(const Gap& gap, const SurfaceMap& map, const Repertoire& repertoire) {
    const Gait& gait = map.gait();
    const Vec2 target = map[gap.to.surface].at(gap.to.x);
    const Span room = map[gap.from.surface].span().inset(kTakeoffInset);
    const int way = map[gap.to.surface].span().middle() > gap.from.x ? 1 : -1;
    const bool overhead = std::abs(gap.to.x - gap.from.x) < 0.5;
    const double takeoff = room.clamp(gap.from.x - (overhead ? way * 1.5 : 0));
    const double dy = target.y - map[gap.from.surface].at(takeoff).y;
    const Manoeuvre plan{.technique = repertoire.best(dy).technique,
                         .start = room.clamp(takeoff - way),
                         .takeoff = takeoff,
                         .aim = map[gap.to.surface].span().inset(0.5).clamp(target.x + way)};

    Probe probe(map.terrain());
    probe.suppose({map[gap.from.surface].mechanism, map[gap.to.surface].mechanism});
    Track track;
    const Body body = stand_at({gap.from.surface, plan.start}, map, probe).value_or(Body{});
    const Flight flight =
        rehearse({plan, gap.from.surface, gap.to.surface}, body, map, probe,
                 {.lowest = std::max(target.y, body.position.y) + 1, .track = &track});

    const double too_high = -dy - repertoire.rise();
    const double too_far = std::abs(target.x - takeoff) - repertoire.reach(dy);
    const Vec2 end = flight.body.position;
    const auto rejected = [&](Vec2 spot, std::string why) {
        return Rejection{track.path, spot, std::move(why)};
    };
    if (too_high > 0) return rejected(target, tiles(too_high) + " too high");
    if (too_far > 0) return rejected(target, tiles(too_far) + " too far");
    if (flight.ending == Ending::Spiked) return rejected(end, "spikes here");
    if (flight.ending == Ending::Skidded) return rejected(end, "cannot stop here");
    if (flight.head_bump) return rejected(*flight.head_bump + kUp * gait.height, "head hits here");
    if (flight.wall_bump) {
        return rejected(gait.chest(*flight.wall_bump) + Vec2{way * gait.width / 2, 0},
                        "wall in the way");
    }
    if (flight.landing && flight.landing.surface != gap.to.surface)
        return rejected(end, "lands here instead");
    return rejected(target, "no room for error");
}

}  // namespace

Explanation explain(Router& router, Spot from, Vec2 point, Tick tick) {
    const SurfaceMap& map = router.surfaces();
    Goal goal{point, map.spot_at(point, tick)};
    if (!goal.spot) goal.spot = map.spot_below(point, tick, map.terrain().abyss() - point.y);
    if (goal.spot) goal.point = map.position(goal.spot, tick);

    Explanation explanation{router.route(from, goal), {}, {}};
    const std::vector<int>& links = explanation.route.links;
    if (explanation.route.status == RouteStatus::Absent) {
        explanation.summary = "no route: it is not standing on a surface";
    } else if (explanation.route.status == RouteStatus::Complete) {
        const auto count = std::ranges::count_if(
            links, [&](int id) { return !router.graph().links()[id].on_foot; });
        explanation.summary =
            count == 0 ? "a walk" : std::to_string(count) + (count == 1 ? " link" : " links");
    } else if (!goal.spot) {
        explanation.summary = "no route: it has nowhere to stand there";
    } else {
        const Repertoire repertoire(map.gait());
        for (const Gap& gap : nearest_gaps(router, from.surface, goal.spot, repertoire)) {
            const auto closed = closed_link(router.graph(), gap);
            explanation.rejections.push_back(closed ? *closed : best_attempt(gap, map, repertoire));
        }
        explanation.summary =
            "no route: " + (explanation.rejections.empty() ? "nothing that it can reach is near"
                                                           : explanation.rejections.front().reason);
    }
    return explanation;
}

}  // namespace ledgehound
