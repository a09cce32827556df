#include "analysis/solver/distance_field.hpp"

#include <queue>

#include "analysis/lattice.hpp"

namespace ledgehound {
namespace {

/// What a tile costs, against one across.
constexpr double kFallCost = 0.25;
constexpr double kRiseCost = 1.5;
constexpr double kMissileCost = 0.2;
/// How many places along a moving platform's path are looked at.
constexpr int kPhases = 48;
/// Missiles are tried along this many lines, this far apart, up from a lever's foot.
constexpr int kMissileLines = 8;
constexpr double kMissileLineSpacing = 0.2;
/// A place to stand is at least this far from the end of its surface.
constexpr double kStandMargin = 0.15;

using Costed = std::pair<double, LatticePoint>;
using Frontier = std::priority_queue<Costed, std::vector<Costed>, std::greater<>>;

/// What will not get out of the way by itself: the fixed terrain and the shut doors.
Probe obstacles(const World& world) {
    std::vector<int> shut;
    const std::vector<Mechanism>& mechanisms = world.terrain().mechanisms();
    for (int id = 0; id < std::ssize(mechanisms); ++id) {
        const bool lasting = mechanisms[id].period() == 0 && !mechanisms[id].piece().crumble;
        if (lasting && world.switches().present(id, world.tick() + 1)) shut.push_back(id);
    }
    Probe probe(world.terrain());
    probe.suppose(std::move(shut));
    return probe;
}

/// Where the objective is as good as done: in its box, or for a lever, in a missile's line to it.
Frontier sources(const Objective& objective, const Archetype& arms, Probe& probe) {
    Frontier frontier;
    const auto add = [&](double cost, LatticePoint cell) {
        if (!probe.inside(cell.point(), Material::Solid)) frontier.emplace(cost, cell);
    };
    const LatticePoint first = LatticePoint::before(objective.box.min);
    const LatticePoint last = LatticePoint::before(objective.box.max);
    for (int x = first.x; x <= last.x + 1; ++x) {
        for (int y = first.y + 1; y <= last.y; ++y) add(0, {x, y});
    }
    if (!objective.lever) return frontier;

    const double reach = std::max(arms.ranged.reach, arms.pull.reach);
    for (const int way : {-1, 1}) {
        for (int row = 1; row <= kMissileLines; ++row) {
            const Vec2 from{objective.box.centre().x,
                            objective.box.max.y - row * kMissileLineSpacing};
            const auto wall = probe.ray(from, from + Vec2{way * reach, 0}, {Material::Solid});
            const double clear = wall ? std::abs(wall->point.x - from.x) - kLatticeSpacing : reach;
            for (int i = 1; i * kLatticeSpacing < clear; ++i)
                add(i * kLatticeSpacing * kMissileCost,
                    LatticePoint::before(from + Vec2{way * i * kLatticeSpacing, 0}));
        }
    }
    return frontier;
}

}  // namespace

DistanceField::DistanceField(const World& world, const Objective& objective, double area)
    : extent_(objective.box) {
    const Gait& gait = world.player().gait();
    Box air = world.terrain().bounds().joined(world.player().box()).joined(objective.box);
    air.min.y -= JumpTable(gait).rise() + highest_throw(world.terrain()) + gait.height;
    air.max.y += gait.height;
    Probe probe = obstacles(world);

    // Dijkstra's algorithm, backward: a step up from here is a fall for the player.
    Frontier frontier = sources(objective, world.player().archetype(), probe);
    const auto most = static_cast<std::size_t>(area / (kLatticeSpacing * kLatticeSpacing));
    while (!frontier.empty() && distances_.size() < most) {
        const auto [cost, cell] = frontier.top();
        frontier.pop();
        if (!distances_.emplace(cell.key(), cost).second) continue;
        extent_ = extent_.joined({cell.point(), cell.point()});
        for (const auto& [step, next] :
             {Costed{1, {cell.x - 1, cell.y}}, Costed{1, {cell.x + 1, cell.y}},
              Costed{kFallCost, {cell.x, cell.y - 1}}, Costed{kRiseCost, {cell.x, cell.y + 1}}}) {
            if (air.contains(next.point()) && !distances_.contains(next.key()) &&
                !probe.ray(cell.point(), next.point(), {Material::Solid})) {
                frontier.emplace(cost + step * kLatticeSpacing, next);
            }
        }
    }
}

double DistanceField::at(Vec2 point) const {
    const LatticePoint first = LatticePoint::before(point);
    double least = kNone;
    for (int corner = 0; corner < 4; ++corner) {
        const LatticePoint cell{first.x + corner % 2, first.y + corner / 2};
        if (const auto known = distances_.find(cell.key()); known != distances_.end())
            least = std::min(least, known->second + distance(point, cell.point()) * kFallCost);
    }
    return least;
}

std::vector<Spot> nearest_stands(const Attempt& attempt, const DistanceField& field) {
    const SurfaceMap& map = attempt.map();
    const Gait& gait = attempt.player().gait();
    const std::vector<bool> reachable = attempt.reachable();
    std::vector<std::pair<double, Spot>> found;
    for (const int id : map.near(field.extent().grown(gait.height))) {
        if (!reachable[id]) continue;
        const Span span = map[id].span().inset(kStandMargin);
        const Tick period = map.period(id);
        std::pair<double, Spot> best{DistanceField::kNone, {}};
        for (Tick tick = 0; tick <= period; tick += period / kPhases + 1) {
            for (int i = 0; (i - 1) * kLatticeSpacing < span.size(); ++i) {
                const Spot spot{id, span.clamp(span.low + i * kLatticeSpacing)};
                const double away = field.at(gait.chest(map.position(spot, tick)));
                if (away < best.first) best = {away, spot};
            }
        }
        if (best.second) found.push_back(best);
    }
    std::ranges::stable_sort(found, {}, [](const auto& entry) { return entry.first; });
    std::vector<Spot> spots;
    spots.reserve(found.size());
    for (const auto& entry : found) spots.push_back(entry.second);
    return spots;
}

}  // namespace ledgehound
