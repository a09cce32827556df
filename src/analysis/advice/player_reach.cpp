#include "analysis/advice/player_reach.hpp"

#include <queue>
#include <set>

#include "analysis/solver/objective.hpp"

namespace ledgehound {
namespace {

/// How near the player's body must come to a thing to count as touching it.
constexpr double kTouch = 0.5;
/// A search of the air keeps this close across, and gives the benefit of the doubt after so many
/// points.
constexpr double kWidestLeap = 30;
constexpr std::size_t kMostPoints = 20'000;

}  // namespace

PlayerReach::PlayerReach(const Reachability& reachability, const std::vector<bool>& ground,
                         Vec2 start)
    : gait_(reachability.map().gait()),
      jump_table_(reachability.map().jump_table()),
      lift_(highest_throw(reachability.map().terrain()) + gait_.grab_height() +
            (gait_.wall_jump ? reachability.map().terrain().bounds().size().y : 0)),
      air_(reachability.map().terrain().bounds()) {
    air_.max.y = reachability.map().terrain().abyss();
    air_.min.y = start.y;
    const auto pass = [&](Vec2 feet) {
        chests_.emplace(LatticePoint::nearest(gait_.chest(feet)), gait_.chest(feet));
    };
    const auto stand = [&](Vec2 feet, int surface) {
        stands_.emplace(LatticePoint::nearest(gait_.chest(feet)), Stand{feet, surface});
        air_.min.y = std::min(air_.min.y, feet.y);
        pass(feet);
    };
    for (int id = 0; id < reachability.map().size(); ++id) {
        if (!ground[id]) continue;
        for (const Vec2 feet : reachability.stands(id)) stand(feet, id);
    }
    stand(start, kNoSurface);
    air_.min.y -= jump_table_.rise() + lift_ + gait_.height + kTouch + kLatticeSpacing;
    for (const Link& link : reachability.graph().links()) {
        if (ground[link.from]) std::ranges::for_each(link.arc, pass);
    }
}

/// Whether a leap through empty air could rise to the height `over` and then touch `point`.
bool PlayerReach::can_leap(Vec2 feet, Vec2 point, double over) const {
    feet.y -= lift_;
    const double highest_head = feet.y - jump_table_.rise() - gait_.height;
    const double drop = std::max(point.y + gait_.height + kTouch - feet.y, -jump_table_.rise());
    const double across = std::abs(point.x - feet.x) - gait_.width - kTouch;
    return over + kTouch >= highest_head && (across <= 0 || across <= jump_table_.reach(drop));
}

// Spreads through the air from `points`, by the lowest way first, until it meets the player's
// ground.
std::optional<int> PlayerReach::way_to(const std::vector<Vec2>& points,
                                       Obstacles& obstacles) const {
    struct Lead {
        double top;  ///< The least y on the way here.
        int steps;
        LatticePoint cell;
        bool operator<(const Lead& other) const {
            return std::tie(top, other.steps, cell) < std::tie(other.top, steps, other.cell);
        }
    };
    if (points.empty()) return std::nullopt;
    const Box around = bounds_of(points);
    Box region = air_;
    region.min.x = std::max(air_.min.x, around.min.x - kWidestLeap);
    region.max.x = std::min(air_.max.x, around.max.x + kWidestLeap);
    region.max.y =
        std::min(air_.max.y, around.max.y + jump_table_.rise() + lift_ + gait_.height + 2 * kTouch);

    std::priority_queue<Lead> frontier;
    std::set<LatticePoint> seen;
    const auto visit = [&](LatticePoint cell, double top, int steps) {
        if (region.contains(cell.point()) && seen.insert(cell).second)
            frontier.push({top, steps, cell});
    };
    for (const Vec2 point : points) {
        for (const Vec2 corner : corners(Box::around(point, {kTouch / 2, kTouch / 2}))) {
            const LatticePoint cell = LatticePoint::nearest(corner);
            if (!obstacles.bury(cell.point()) && !obstacles.between(point, cell.point()))
                visit(cell, point.y, 0);
        }
    }
    while (!frontier.empty()) {
        if (seen.size() > kMostPoints) return kNoSurface;
        const auto [top, steps, cell] = frontier.top();
        frontier.pop();
        const auto stand = stands_.find(cell);
        const auto in_reach = [&, over = top](Vec2 point) {
            return can_leap(stand->second.feet, point, over);
        };
        if (stand != stands_.end() && std::ranges::any_of(points, in_reach))
            return stand->second.surface;
        // The body need not get to the points themselves, only within touch of them.
        if (steps * kLatticeSpacing > kTouch &&
            !obstacles.leave_room(cell.point(), {gait_.width, gait_.height}))
            continue;
        const auto [x, y] = cell;
        for (const LatticePoint& next : {LatticePoint{x - 1, y}, LatticePoint{x + 1, y},
                                         LatticePoint{x, y - 1}, LatticePoint{x, y + 1}}) {
            if (!seen.contains(next) && !obstacles.between(cell.point(), next.point()))
                visit(next, std::min(top, next.point().y), steps + 1);
        }
    }
    return std::nullopt;
}

bool PlayerReach::can_strike(const std::vector<Box>& targets, double range,
                             Obstacles& obstacles) const {
    // A body that touches a point in line with a target, and in range, can attack along that line.
    std::map<LatticePoint, Vec2> in_line;
    for (const Box& target : targets) {
        const double reach = range + target.half().x;
        for (double y = target.max.y - kJustPast; y > target.min.y; y -= kLatticeSpacing / 2) {
            for (const int way : {-1, 1}) {
                const Vec2 from{target.centre().x, y};
                const auto wall =
                    obstacles.probe().ray(from, from + Vec2{way * reach, 0}, {Material::Solid});
                const double clear = wall ? std::abs(wall->point.x - from.x) : reach;
                for (double x = 0; x < clear; x += kLatticeSpacing) {
                    const Vec2 point = from + Vec2{way * x, 0};
                    in_line.emplace(LatticePoint::nearest(point), point);
                }
            }
        }
    }
    std::vector<Vec2> points;
    points.reserve(in_line.size());
    for (const auto& [cell, point] : in_line) points.push_back(point);
    return way_to(points, obstacles).has_value();
}

bool PlayerReach::exposed_to(Vec2 point, double range, Obstacles& obstacles) const {
    const double reach = range + std::max(gait_.width, gait_.height) / 2;
    const LatticePoint low = LatticePoint::nearest(point - Vec2{reach, reach});
    const LatticePoint high = LatticePoint::nearest(point + Vec2{reach, reach});
    for (int x = low.x; x <= high.x; ++x) {
        const auto end = chests_.upper_bound({x, high.y});
        for (auto chest = chests_.lower_bound({x, low.y}); chest != end; ++chest) {
            if (distance(point, chest->second) <= reach && !obstacles.between(point, chest->second))
                return true;
        }
    }
    return false;
}

}  // namespace ledgehound
