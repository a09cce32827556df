#include "nav/graph/surface_map.hpp"

#include "movement/steering.hpp"
#include "nav/graph/shelter.hpp"
#include "nav/graph/surface_finder.hpp"

namespace ledgehound {
namespace {

/// How far from a surface a standing body may be and still count as on it.
constexpr double kOnSurface = 0.02;
constexpr double kExact = kSlop / 10;
/// How far past the end of a face the controller still stands on it.
constexpr double kNudge = 3 * kSlop;
/// Most questions are about the ground at one point.
constexpr double kUsualReach = 3;
/// A body waits this far inside a shelter: more than steering's error, and clear to the eye.
constexpr double kShelterInset = 0.2;
/// A body of another size may stand this much farther off than half this one's width.
constexpr double kOtherBodySlack = 0.4;
/// On a slope, the place that matches a point's height is looked for this share farther on.
constexpr double kSlopeBias = 0.4;
/// A spinner's surface is nominal, so it counts as this share of the tolerance away.
constexpr double kSpinnerRank = 0.9;
/// A point this near to ground is on it, though a hold be nearer.
constexpr double kStanding = 0.25;
/// Normals that agree less than this are of walls that face each other.
constexpr double kFacingWalls = -0.5;

}  // namespace

SurfaceMap::SurfaceMap(const Terrain& terrain, const Gait& gait)
    : terrain_(&terrain),
      gait_(gait),
      jump_table_(gait),
      surfaces_(find_surfaces(terrain, gait)),
      has_holds_(std::ranges::any_of(surfaces_, &Surface::is_hold)) {
    for (int id = 0; id < size(); ++id) {
        Spans found = find_shelters(terrain, gait, surfaces_[id]);
        if (id == 0 || found != shelter_lists_.back()) shelter_lists_.push_back(std::move(found));
        shelter_list_of_.push_back(static_cast<int>(shelter_lists_.size()) - 1);
        const Mechanism* mover = carrier(id);
        ranges_.push_back(mover ? mover->range().grown(gait.width)
                                : bounds_of(surfaces_[id].points));
    }
    index_ = {ranges_, kUsualReach};
}

bool SurfaceMap::restful(int id) const {
    const auto quiet = [&](int mechanism) {
        if (mechanism == kFixed) return true;
        return !is_dynamic(terrain_->mechanisms()[mechanism].piece());
    };
    return quiet(surfaces_[id].mechanism) && std::ranges::all_of(surfaces_[id].blockers, quiet);
}

std::optional<Span> SurfaceMap::shelter_at(Spot spot) const {
    const auto found = touching(shelters(spot.surface), {spot.x, spot.x});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<Span> SurfaceMap::shelter_of(const Body& body, Spot spot) const {
    const auto shelter = shelter_at(spot);
    const double stop = spot.x + stopping_point(body, gait_) - body.position.x;
    return shelter && shelter->contains(stop) ? shelter : std::nullopt;
}

Span SurfaceMap::wholly_on(int id) const {
    return surfaces_[id].within(gait_.width + kShelterInset);
}

double SurfaceMap::place_in(int id, Span shelter, double x) const {
    const Span inside = shelter.inset(kShelterInset).within(surfaces_[id].span());
    return inside.empty() ? shelter.within(surfaces_[id].span()).middle() : inside.clamp(x);
}

Spot SurfaceMap::nearest_shelter(Spot spot, Span allowed) const {
    Spot best;
    for (const Span shelter : shelters(spot.surface)) {
        const Span part = shelter.within(allowed);
        if (part.within(surfaces_[spot.surface].span()).empty()) continue;
        const double x = place_in(spot.surface, part, spot.x);
        if (!best || std::abs(x - spot.x) < std::abs(best.x - spot.x)) best = {spot.surface, x};
    }
    return best;
}

Vec2 SurfaceMap::position(Spot spot, Tick tick) const {
    return surfaces_[spot.surface].at(spot.x) + offset(spot.surface, tick);
}

/// Zero for a body exactly on the surface. Where two surfaces fork, only the slope underfoot
/// tells them apart.
double SurfaceMap::misfit(int id, const Body& body, Tick tick) const {
    const Surface& surface = surfaces_[id];
    const Vec2 feet = body.position - offset(id, tick);
    if (surface.mechanism != body.carrier() || surface.is_hold()) return kOnSurface;
    if (spins(id)) return 0;
    if (!surface.span().grown(kNudge).contains(feet.x)) return kOnSurface;

    // Looking a little to each side as well copes with corners and steps.
    double least = kOnSurface;
    for (const double aside : {0.0, -kNudge, kNudge}) {
        const auto [a, b] = surface.segment_at(feet.x + aside);
        const Vec2 along = normalized(b - a);
        const double tilt = std::abs(dot(along, body.ground->normal));
        least = std::min(least, std::abs(cross(along, feet - a)) + tilt * kOnSurface / 2);
        if (least < kExact) break;
    }
    // A body against a door is in front of it, not in the doorway.
    return least + (surface.blockers.empty() ? 0 : 2 * kExact);
}

Spot SurfaceMap::nearest_hold(Vec2 feet, double within, const Body* body) const {
    Spot best;
    index_.visit(Box{feet, feet}.grown(within), [&](int id) {
        const Surface& hold = surfaces_[id];
        if (!hold.is_hold() || (body && hold.grip != body->grip)) return;
        const Vec2 nearest = hold.nearest(feet);
        double away = distance(nearest, feet);
        // Across a corridor, the other wall can be as near as the next hold on this one.
        if (body && hold.grip == Grip::Crawl && dot(hold.normal, body->hold) < kFacingWalls)
            away += kHoldSpacing;
        if (away < within) {
            within = away;
            best = {id, nearest.x};
        }
    });
    return best;
}

Spot SurfaceMap::locate(const Body& body, Tick tick, int hint) const {
    // It can hang by its head, or go round a corner, a whole body from a hold.
    if (body.climbing())
        return nearest_hold(body.position, kHoldSpacing + gait_.width + gait_.height, &body);
    if (!body.grounded()) return {};
    int best = hint;
    double least = hint == kNoSurface ? kOnSurface : misfit(hint, body, tick);
    if (least >= kExact) {
        index_.visit({body.position, body.position}, [&](int id) {
            const double fit = misfit(id, body, tick);
            if (fit + kExact < least) {
                least = fit;
                best = id;
            }
        });
    }
    return least < kOnSurface ? Spot{best, body.position.x - offset(best, tick).x} : Spot{};
}

Spot SurfaceMap::spot_at(Vec2 point, Tick tick) const {
    // A wider body stops sooner at a wall, and rides higher on a slope.
    const double tolerance = kOtherBodySlack + gait_.width / 2;
    Spot best;
    double least = tolerance;
    for (const int id : near(Box{point, point}.grown(tolerance))) {
        if (surfaces_[id].is_hold()) continue;
        const Vec2 local = point - offset(id, tick);
        Vec2 nearest = surfaces_[id].nearest(local);
        // On a slope, matching the height matters more than matching the x.
        const Vec2 closer = surfaces_[id].at(nearest.x + (nearest.x - local.x) * kSlopeBias);
        if (std::abs(closer.y - local.y) < std::abs(nearest.y - local.y)) nearest = closer;

        double away = distance(nearest, local);
        if (spins(id)) away = tolerance * kSpinnerRank;
        if (!surfaces_[id].stable()) away += kSlop;
        if (away < least) {
            least = away;
            best = {id, nearest.x};
        }
    }
    if (best && least < kStanding) return best;
    const Spot hold = nearest_hold(point, best ? least : tolerance + kHoldSpacing / 2, nullptr);
    return hold ? hold : best;
}

Spot SurfaceMap::spot_below(Vec2 point, Tick tick, double depth) const {
    Spot best;
    for (const int id : near({point + kUp * kOnSurface, point + Vec2{0, depth}})) {
        const Vec2 local = point - offset(id, tick);
        const double drop = surfaces_[id].at(local.x).y - local.y;
        if (!surfaces_[id].is_hold() && surfaces_[id].span().contains(local.x) &&
            drop > -kOnSurface && drop < depth) {
            depth = drop;
            best = {id, local.x};
        }
    }
    return best;
}

}  // namespace ledgehound
