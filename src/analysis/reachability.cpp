#include "analysis/reachability.hpp"

#include <cassert>
#include <queue>
#include <set>

#include "analysis/solver/objective.hpp"
#include "movement/controller.hpp"

namespace ledgehound {
namespace {

/// How many places along a moving platform's path are looked at.
constexpr int kMostPhases = 200;
/// How near the player's body must come to a thing to count as touching it.
constexpr double kTouch = 0.5;
/// A search of the air keeps this close across, and gives the benefit of the doubt after so many
/// points.
constexpr double kWidestLeap = 30;
constexpr std::size_t kMostPoints = 20'000;

}  // namespace

Obstacles::Obstacles(const Stage& stage, const std::vector<bool>& levers)
    : probe_(stage.terrain()) {
    const std::vector<std::string_view> others = doors_worked_without_levers(stage.level());
    std::set<std::string_view> worked(others.begin(), others.end());
    assert(levers.size() == stage.level().levers.size());
    for (std::size_t i = 0; i < levers.size(); ++i) {
        const std::vector<std::string>& doors = stage.level().levers[i].doors;
        if (levers[i]) worked.insert(doors.begin(), doors.end());
    }
    std::vector<int> lasting;
    for (const Mechanism& mechanism : stage.terrain().mechanisms()) {
        const Piece& piece = mechanism.piece();
        const bool has_lever = piece.door && worked.contains(piece.door->name);
        const bool open = piece.door && piece.door->open;
        there_.push_back(has_lever || !open);
        gone_.push_back(has_lever || open || piece.crumble ||
                        (piece.blink && piece.blink->off > 0));
        if (!gone_.back() && !piece.moves()) lasting.push_back(static_cast<int>(gone_.size()) - 1);
    }
    probe_.suppose(std::move(lasting));
}

bool Obstacles::between(Vec2 a, Vec2 b) {
    return probe_.ray(a, b, {Material::Solid}).has_value();
}

bool Obstacles::leave_room(Vec2 point, Vec2 size) {
    return std::ranges::all_of(std::array{Vec2{size.x, 0}, Vec2{0, size.y}}, [&](Vec2 side) {
        const auto ahead = probe_.ray(point, point + side, {Material::Solid});
        return !ahead || !between(point, ahead->point - side + normalized(side) * (2 * kSlop));
    });
}

Drop::Drop(Vec2 from, const Gait& gait, Probe& probe) {
    const Vec2 fall{0, std::max(probe.terrain().abyss() - from.y, 0.0)};
    const auto ground = probe.sweep(gait.box(from), fall, {.one_way_lift = gait.min_lift});
    lands = ground.has_value();
    feet = from + fall * (ground ? ground->time : 1);
    spiked = touches_spikes(gait.box(from), feet - from, probe);
}

Reachability::Reachability(const Role& role, const Obstacles& obstacles)
    : graph_(role.router().graph()), out_(map().size()), in_(map().size()) {
    const auto there = [&](int id) { return obstacles.may_be_there(id); };
    const auto gone = [&](int id) { return obstacles.may_be_gone(id); };
    for (const Link& link : graph_.links()) {
        if (std::ranges::all_of(link.needs_present, there) &&
            std::ranges::all_of(link.needs_absent, gone)) {
            join(link.from, link.to);
        }
    }
    // The graph has no link for ground that goes from underfoot.
    for (int id = 0; id < map().size(); ++id) {
        if (map()[id].mechanism == kFixed || !gone(map()[id].mechanism)) continue;
        for (const Vec2 feet : stands(id)) {
            const double depth = map().terrain().abyss() - feet.y;
            if (const Spot below = map().spot_below(feet - kUp * kJustPast, 0, depth))
                join(id, below.surface);
        }
    }
}

void Reachability::join(int from, int to) {
    out_[from].push_back(to);
    in_[to].push_back(from);
}

std::vector<bool> Reachability::spread(std::vector<int> open, const Neighbours& next) {
    std::vector<bool> found(next.size());
    while (!open.empty()) {
        const int id = open.back();
        open.pop_back();
        if (id == kNoSurface || found[id]) continue;
        found[id] = true;
        open.insert(open.end(), next[id].begin(), next[id].end());
    }
    return found;
}

std::vector<Vec2> Reachability::stands(int surface) const {
    const Span span = map()[surface].span();
    const Tick period = map().carrier(surface) ? map().carrier(surface)->period() : 0;
    std::vector<Vec2> all;
    for (Tick tick = 0; tick <= period; tick += period / kMostPhases + 1) {
        for (int i = 0; (i - 1) * kLatticeSpacing < span.size(); ++i) {
            all.push_back(map().position({surface, span.low + i * kLatticeSpacing}, tick));
        }
    }
    return all;
}

PlayerReach::PlayerReach(const Reachability& reachability, const std::vector<bool>& ground,
                         Vec2 start)
    : gait_(reachability.map().gait()),
      jump_table_(gait_),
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
