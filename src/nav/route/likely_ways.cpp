#include "nav/route/likely_ways.hpp"

#include <map>
#include <set>

namespace ledgehound {
namespace {

constexpr std::size_t kMostWays = 4;
constexpr int kMostBranches = 48;
/// Between waypoints on one surface, in tiles. Ways that end nearer than this are the same.
constexpr double kWayStride = 4;
/// A runner takes a link that starts this far behind, and stops this far short of an end.
constexpr double kJustPassed = 0.75;
constexpr double kWayInset = 0.4;
// What makes a way less likely.
constexpr double kLeavingCost = 1;    ///< Leaving ground that goes on.
constexpr double kRisingCost = 0.3;   ///< For each link upward.
constexpr double kTurningCost = 1.5;  ///< Turning back, with somewhere else to go.
constexpr double kStoppingCost = 2;   ///< Standing at a dead end.

struct Branch {
    Way way;
    bool finished = false;
};

class WaySearch {
public:
    WaySearch(const Router& router, double speed, double ticks)
        : router_(router), map_(router.surfaces()), pace_(kTicksPerSecond / speed), limit_(ticks) {}

    std::vector<Way> run(Waypoint start) {
        open_.emplace(0, Branch{{start}});
        std::vector<Way> ways;
        for (int branches = 0; !open_.empty() && ways.size() < kMostWays;) {
            auto next = open_.extract(open_.begin());
            Branch& branch = next.mapped();
            if (branch.finished) {
                const auto same_end = [&](const Way& way) {
                    const Spot a = way.back().spot;
                    const Spot b = branch.way.back().spot;
                    return a.surface == b.surface && std::abs(a.x - b.x) < kWayStride;
                };
                if (std::ranges::none_of(ways, same_end)) ways.push_back(std::move(branch.way));
            } else if (branches++ < kMostBranches) {
                extend(branch.way, next.key());
            }
        }
        return ways;
    }

private:
    /// False if the time ran out on the way.
    bool run_to(Way& way, double x) const {
        while (std::abs(x - way.back().spot.x) > kSlop) {
            Waypoint next = way.back();
            const double most = std::min(kWayStride, (limit_ - next.ticks) / pace_);
            if (most < kSlop) return false;
            const double stride = std::clamp(x - next.spot.x, -most, most);
            next.spot.x += stride;
            next.ticks += std::abs(stride) * pace_;
            way.push_back(next);
        }
        return way.back().ticks < limit_;
    }

    void extend(const Way& way, double cost) {
        const Waypoint here = way.back();
        const double end = map_[here.spot.surface].span().inset(kWayInset).end(here.heading);
        Way straight = way;
        const bool stops =
            run_to(straight, (end - here.spot.x) * here.heading > 0 ? end : here.spot.x);
        open_.emplace(cost + (stops ? kStoppingCost : 0), Branch{std::move(straight), true});

        for (const Bundle& bundle : router_.graph().leaving(here.spot.surface)) {
            const auto passed = [&](const Waypoint& point) {
                return point.spot.surface == bundle.to;
            };
            if (std::ranges::any_of(way, passed)) continue;
            // Of the links to one surface, the first that is on its way.
            const Link* best = nullptr;
            for (const auto& [start, id] : bundle.links) {
                const Link& link = router_.graph().links()[id];
                const bool ahead = (start - here.spot.x) * here.heading > -kJustPassed;
                if (ahead && !link.last_resort && router_.open(link) && (!best || here.heading < 0))
                    best = &link;
            }
            if (best) take(*best, way, cost, std::abs(end - best->manoeuvre.start) > kWayStride);
        }
    }

    void take(const Link& link, Way way, double cost, bool ground_goes_on) {
        if (!run_to(way, link.manoeuvre.start)) return;
        const Waypoint before = way.back();
        const Vec2 move = link.landing() - link.takeoff();
        cost +=
            (ground_goes_on ? kLeavingCost : 0) + (move.y < 0 && !link.on_foot ? kRisingCost : 0);
        const Span span = map_[link.to].span();
        for (const int heading : {-1, 1}) {
            const bool room = std::abs(span.end(heading) - link.landing_x) > kWayStride / 2;
            const bool other_room = std::abs(span.end(-heading) - link.landing_x) > kWayStride / 2;
            if ((!room && (other_room || heading != before.heading)) ||
                !entered_.emplace(link.to, heading, std::lround(link.landing_x / kWayStride))
                     .second)
                continue;
            Branch branch{way};
            branch.way.push_back({{link.to, link.landing_x}, before.ticks + link.ticks, heading});
            branch.finished = branch.way.back().ticks >= limit_;
            const bool turns = heading != before.heading && other_room;
            open_.emplace(cost + (turns ? kTurningCost : 0), std::move(branch));
        }
    }

    const Router& router_;
    const SurfaceMap& map_;
    double pace_;  ///< Ticks a tile.
    double limit_;
    std::multimap<double, Branch> open_;
    std::set<std::tuple<int, int, long>> entered_;
};

}  // namespace

std::vector<Way> likely_ways(const Router& router, Spot from, int heading, double speed,
                             double ticks) {
    return WaySearch(router, speed, ticks).run({from, 0, heading});
}

}  // namespace ledgehound
