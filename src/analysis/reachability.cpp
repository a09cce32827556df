#include "analysis/reachability.hpp"

#include <queue>
#include <set>

#include "movement/controller.hpp"

namespace ledgehound {
namespace {

/// Tiles between the points that are looked at.
constexpr double kSpacing = 0.5;
/// Off the tiles' edges and diagonals, where a ray could go either way.
constexpr Vec2 kOrigin{0.26, 0.23};
constexpr int kMostPhases = 200;
/// How near her body must come to a thing to count as touching it.
constexpr double kTouch = 0.5;
/// A search of the air keeps this close across, and gives the benefit of the doubt after so many
/// points.
constexpr double kWidestLeap = 30;
constexpr std::size_t kMostPoints = 20'000;

std::pair<int, int> cell_of(Vec2 point) {
    const Vec2 scaled = (point - kOrigin) / kSpacing;
    return {static_cast<int>(std::lround(scaled.x)), static_cast<int>(std::lround(scaled.y))};
}

Vec2 point_of(std::pair<int, int> cell) {
    return kOrigin + Vec2{cell.first * kSpacing, cell.second * kSpacing};
}

}  // namespace

Obstacles::Obstacles(const Stage& stage) : probe_(stage.terrain()) {
    std::set<std::string_view> worked;
    for (const Lever& lever : stage.level().levers) {
        worked.insert(lever.doors.begin(), lever.doors.end());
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

Drop::Drop(Vec2 from, const Gait& gait, Probe& probe) {
    const Vec2 fall{0, std::max(probe.terrain().abyss() - from.y, 0.0)};
    const auto ground = probe.sweep(gait.box(from), fall, {.one_way_lift = gait.min_lift});
    lands = ground.has_value();
    feet = from + fall * (ground ? ground->time : 1);
    spiked = touches_spikes(gait.box(from), feet - from, probe) ||
             probe.inside(gait.box(from).centre(), Material::Spikes);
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
            if (const Spot below = map().spot_below(feet - kUp * 0.1, 0, depth))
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
        for (int i = 0; (i - 1) * kSpacing < span.size(); ++i) {
            all.push_back(map().position({surface, span.low + i * kSpacing}, tick));
        }
    }
    return all;
}

PlayerReach::PlayerReach(const Reachability& reachability, const std::vector<bool>& ground,
                         Vec2 start)
    : gait_(reachability.map().gait()),
      jump_table_(gait_),
      air_(reachability.map().terrain().bounds()) {
    air_.max.y = reachability.map().terrain().abyss();
    air_.min.y = start.y;
    const auto pass = [&](Vec2 feet) {
        chests_.emplace(cell_of(gait_.chest(feet)), gait_.chest(feet));
    };
    const auto stand = [&](Vec2 feet, int surface) {
        stands_.emplace(cell_of(gait_.chest(feet)), Stand{feet, surface});
        air_.min.y = std::min(air_.min.y, feet.y);
        pass(feet);
    };
    for (int id = 0; id < reachability.map().size(); ++id) {
        if (!ground[id]) continue;
        for (const Vec2 feet : reachability.stands(id)) stand(feet, id);
    }
    stand(start, kNoSurface);
    air_.min.y -= jump_table_.rise() + gait_.height + kTouch + kSpacing;
    for (const Link& link : reachability.graph().links()) {
        if (ground[link.from]) std::ranges::for_each(link.arc, pass);
    }
}

/// Whether a leap through empty air could rise to the height `over` and then touch `point`.
bool PlayerReach::can_leap(Vec2 feet, Vec2 point, double over) const {
    const double highest_head = feet.y - jump_table_.rise() - gait_.height;
    const double drop = std::max(point.y + gait_.height + kTouch - feet.y, -jump_table_.rise());
    const double across = std::abs(point.x - feet.x) - gait_.width - kTouch;
    return over + kTouch >= highest_head && (across <= 0 || across <= jump_table_.reach(drop));
}

// Spreads through the air from `point`, by the lowest way first, until it meets her ground.
std::optional<int> PlayerReach::way_to(Vec2 point, Obstacles& obstacles) const {
    struct Lead {
        double top;  ///< The least y on the way here.
        int steps;
        Cell cell;
        bool operator<(const Lead& other) const {
            return std::tie(top, other.steps, cell) < std::tie(other.top, steps, other.cell);
        }
    };
    Box region = air_;
    region.min.x = std::max(air_.min.x, point.x - kWidestLeap);
    region.max.x = std::min(air_.max.x, point.x + kWidestLeap);
    region.max.y = std::min(air_.max.y, point.y + jump_table_.rise() + gait_.height + 1);

    std::priority_queue<Lead> frontier;
    std::set<Cell> seen;
    const auto visit = [&](Cell cell, double top, int steps) {
        if (region.contains(point_of(cell)) && seen.insert(cell).second)
            frontier.push({top, steps, cell});
    };
    for (int i = 0; i < 9; ++i) {
        const Cell cell = cell_of(point + Vec2{(i % 3 - 1) * kTouch, (i - i % 3 - 3) * kTouch / 3});
        if (!obstacles.bury(point_of(cell))) visit(cell, point.y, 0);
    }
    while (!frontier.empty()) {
        if (seen.size() > kMostPoints) return kNoSurface;
        const auto [top, steps, cell] = frontier.top();
        frontier.pop();
        const auto stand = stands_.find(cell);
        if (stand != stands_.end() && can_leap(stand->second.feet, point, top))
            return stand->second.surface;
        const auto [x, y] = cell;
        for (const Cell& next : {Cell{x - 1, y}, Cell{x + 1, y}, Cell{x, y - 1}, Cell{x, y + 1}}) {
            if (!seen.contains(next) && !obstacles.between(point_of(cell), point_of(next)))
                visit(next, std::min(top, point_of(next).y), steps + 1);
        }
    }
    return std::nullopt;
}

bool PlayerReach::exposed_to(Vec2 point, double range, Obstacles& obstacles) const {
    const double reach = range + std::max(gait_.width, gait_.height) / 2;
    const Cell low = cell_of(point - Vec2{reach, reach});
    const Cell high = cell_of(point + Vec2{reach, reach});
    for (int x = low.first; x <= high.first; ++x) {
        const auto end = chests_.upper_bound({x, high.second});
        for (auto chest = chests_.lower_bound({x, low.second}); chest != end; ++chest) {
            if (distance(point, chest->second) <= reach && !obstacles.between(point, chest->second))
                return true;
        }
    }
    return false;
}

}  // namespace ledgehound
