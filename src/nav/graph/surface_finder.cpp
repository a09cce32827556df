#include "nav/graph/surface_finder.hpp"

#include "nav/graph/footholds.hpp"
#include "nav/graph/holds.hpp"

namespace ledgehound {
namespace {

constexpr int kNone = -1;
/// Ends this close in x meet.
constexpr double kJoin = 5 * kSlop;
constexpr double kShortestSurface = 0.01;
/// Where footholds fork, the higher is the one that is higher this far on.
constexpr double kPastFork = 0.1;
/// Points this near to a line are on it.
constexpr double kCollinear = kSlop / 100;
/// What ends a surface is looked for this far past its end.
constexpr double kPastEnd = 0.03;
/// A spinner's surface spans this share of its radius: its tips are too steep or fast to count on.
constexpr double kSpinnerShare = 0.75;

/// Strings footholds into surfaces, as a walker would pass from one to the next.
class Chains {
public:
    Chains(std::vector<Foothold> holds, const Gait& gait) : holds_(std::move(holds)), gait_(gait) {
        for (int id = 0; id < std::ssize(holds_); ++id) {
            index_.insert(holds_[id].bounds(), id);
        }
    }

    std::vector<Surface> surfaces() const {
        std::vector<Surface> found;
        for (int id = 0; id < std::ssize(holds_); ++id) {
            if (partner(id, -1) != kNone) continue;
            Surface surface;
            surface.blockers = holds_[id].blockers;
            for (int at = id; at != kNone; at = partner(at, 1)) extend(surface, clear_of_forks(at));
            if (surface.span().size() >= kShortestSurface) found.push_back(std::move(surface));
        }
        return found;
    }

private:
    /// What a walker is on after leaving this foothold by `side`: the highest that begins there.
    int next(int id, int side) const {
        const Vec2 end = holds_[id].end(side);
        const double step = gait_.step_height + kSlop;
        int best = kNone;
        std::pair<bool, double> best_rank;
        for (const int other_id : index_.query(Box::around(end, {kJoin, step}))) {
            const Foothold& other = holds_[other_id];
            const Vec2 gap = other.end(-side) - end;
            const bool onward = (other.span().middle() - holds_[id].span().middle()) * side > 0;
            const bool is_step = std::abs(gap.y) > kSlop + std::abs(gap.x) * gait_.steepest;
            // Only a solid riser trips a walker into stepping up.
            const bool riser_is_solid = !(gap.y < 0 ? other : holds_[id]).one_way;
            if (!onward || std::abs(gap.x) > kJoin ||
                (is_step && (std::abs(gap.y) > step || !riser_is_solid))) {
                continue;
            }
            const std::pair rank(is_step, other.y_at(end.x + side * kPastFork));
            if (best == kNone || rank < best_rank) {
                best = other_id;
                best_rank = rank;
            }
        }
        return best;
    }

    /// The next foothold, if walking back leads here again.
    int partner(int id, int side) const {
        const int other = next(id, side);
        const bool mutual = other != kNone && next(other, -side) == id &&
                            holds_[other].blockers == holds_[id].blockers;
        return mutual ? other : kNone;
    }

    /// Where the lower arm of a fork is within `kSlop` of the upper, a walker is lifted on to the
    /// upper. The lower begins only after they have parted.
    Foothold clear_of_forks(int id) const {
        const Foothold& hold = holds_[id];
        const auto slope = [](const Foothold& h) { return h.y_at(1) - h.y_at(0); };
        const auto trim = [&](int side) {
            const int other = next(id, side);
            const int upper = other == kNone ? id : next(other, -side);
            if (upper == id || upper == kNone) return 0.0;
            const double parting = std::abs(slope(hold) - slope(holds_[upper]));
            return std::min(2 * kSlop / std::max(parting, kSlop), hold.span().size() / 3);
        };
        return hold.part({hold.left.x + trim(-1), hold.right.x - trim(1)});
    }

    static void extend(Surface& surface, const Foothold& hold) {
        std::vector<Vec2>& points = surface.points;
        for (Vec2 point : {hold.left, hold.right}) {
            if (!points.empty()) point.x = std::max(point.x, points.back().x);
            if (!points.empty() && distance(point, points.back()) < kSlop) continue;
            const std::size_t n = points.size();
            if (n >= 2 && distance(points[n - 1], nearest_on_segment(points[n - 1], points[n - 2],
                                                                     point)) < kCollinear) {
                points.pop_back();
            }
            points.push_back(point);
        }
        if (hold.one_way) add(surface.drops, hold.span().grown(kCollinear));
    }

    std::vector<Foothold> holds_;
    const Gait& gait_;
    BoxIndex index_;
};

SurfaceEnd end_kind(const Surface& surface, int side, const Gait& gait, Probe& probe) {
    const Vec2 end = side < 0 ? surface.points.front() : surface.points.back();
    const Vec2 onward = normalized(end - surface.at(end.x - side * kShortestSurface)) * kPastEnd;
    const Box box = gait.box(end);
    if (probe.crosses(box.grown(kSpikeClearance), onward, Material::Spikes)) {
        return SurfaceEnd::Spikes;
    }
    const auto contact = probe.sweep(box, onward, {});
    // Walkable ground ahead is another piece's surface, which is no wall.
    return contact && !gait.can_stand_on(contact->normal) ? SurfaceEnd::Wall : SurfaceEnd::Open;
}

/// A spinning piece has no lasting top. It gets one nominal surface over its hub, and whether
/// there is footing at any moment is settled by rehearsal.
Surface hub_surface(const Mechanism& spinner) {
    const Vec2 hub = spinner.pose(0).hub;
    Span radius{HUGE_VAL, 0};
    for (const Edge& edge : spinner.edges()) {
        radius = radius.joined(
            {distance(hub, nearest_on_segment(hub, edge.a, edge.b)), distance(hub, edge.a)});
    }
    Surface surface;
    surface.points = {hub + Vec2{-kSpinnerShare * radius.high, -radius.low},
                      hub + Vec2{kSpinnerShare * radius.high, -radius.low}};
    return surface;
}

std::vector<Surface> surfaces_on(int mechanism, const Terrain& terrain, const Gait& gait) {
    const Mechanism* own = mechanism == kFixed ? nullptr : &terrain.mechanisms()[mechanism];
    if (own && (own->piece().material == Material::Spikes || own->piece().spring > 0)) return {};
    if (own && own->piece().spin != 0) return {hub_surface(*own)};

    std::vector<Surface> found = Chains(find_footholds(terrain, gait, mechanism), gait).surfaces();
    Probe probe(terrain);
    if (own) probe.suppose({mechanism});
    if (own && own->piece().moves()) return found;
    for (Surface& surface : found) {
        surface.ends = {end_kind(surface, -1, gait, probe), end_kind(surface, 1, gait, probe)};
    }
    return found;
}

}  // namespace

std::vector<Surface> find_surfaces(const Terrain& terrain, const Gait& gait) {
    std::vector<Surface> all = find_holds(terrain, gait);
    for (int mechanism = kFixed; mechanism < std::ssize(terrain.mechanisms()); ++mechanism) {
        for (Surface& surface : surfaces_on(mechanism, terrain, gait)) {
            surface.mechanism = mechanism;
            all.push_back(std::move(surface));
        }
    }
    std::ranges::stable_sort(all, {}, [](const Surface& surface) {
        return std::pair(surface.points[0].x, surface.points[0].y);
    });
    return all;
}

}  // namespace ledgehound
