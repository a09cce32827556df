#include "nav/bake/incremental.hpp"

#include <set>

#include "nav/bake/differences.hpp"
#include "nav/traversal/travel_mode.hpp"
#include "physics/probe.hpp"

namespace ledgehound {
namespace {

/// The new number of a mechanism that was changed or removed.
constexpr int kGone = -3;
/// Beyond any level.
constexpr double kFar = 1e6;
/// Half the size of most footprints, in tiles.
constexpr double kUsualFootprint = 12;
/// The baker looks for surfaces this far, and half a body, beyond where it has looked for edges.
constexpr double kSurfaceReach = 0.5;

std::vector<Edge> edges_and_walls(const Terrain& terrain) {
    std::vector<Edge> edges = terrain.edges();
    edges.insert(edges.end(), terrain.walls().begin(), terrain.walls().end());
    return edges;
}

/// Whether what is known of one part of it can outlive a change to another.
bool is_divisible(const Surface& surface) {
    return surface.stable() && !surface.is_hold();
}

BoxGrid index_of(std::vector<Box> changes, const Gait& gait) {
    for (Box& change : changes) change = change.grown(kSurfaceReach + gait.height / 2);
    return {changes, kUsualFootprint};
}

bool touches(const BoxGrid& changes, const Box& footprint) {
    bool touched = false;
    if (footprint != kNowhere) changes.visit(footprint, [&](int /*id*/) { touched = true; });
    return touched;
}

/// The surface of `other` that is the same ground as `id` at `x`, and rises and falls as far.
int counterpart(int id, double x, const SurfaceMap& own, const SurfaceMap& other) {
    const Vec2 point = own[id].at(x);
    int found = kNoSurface;
    for (const int each : other.near({point, point})) {
        if (other[each].at(point.x) != point) continue;
        // Where surfaces fork there is no telling.
        if (found != kNoSurface) return kNoSurface;
        found = each;
    }
    const bool alike = found != kNoSurface && is_divisible(own[id]) && is_divisible(other[found]) &&
                       own.range(id).y_span() == other.range(found).y_span();
    return alike ? found : kNoSurface;
}

}  // namespace

IncrementalBake::IncrementalBake(const Graph* earlier, const SurfaceMap& now) : now_(now) {
    if (!earlier || static_cast<const Movement&>(earlier->surfaces().gait()) != now.gait()) return;
    earlier_ = earlier;
    match_mechanisms(earlier->surfaces().terrain(), now.terrain());
    match_ground(earlier->surfaces().terrain(), now.terrain());
    match_surfaces(earlier->surfaces(), now);

    change_index_ = index_of(changes_, now.gait());
}

/// Only by the lists' common beginning and end, as their order must hold too: it breaks ties.
void IncrementalBake::match_mechanisms(const Terrain& before, const Terrain& now) {
    const std::vector<Mechanism>& was = before.mechanisms();
    const std::vector<Mechanism>& is = now.mechanisms();
    Probe then(before);
    Probe here(now);
    const auto same = [&](int old_id, int id) {
        // A piece can be buried by another whose edges are all far away.
        const Vec2 middle = is[id].range().centre();
        return was[old_id].piece() == is[id].piece() &&
               then.inside(middle, Material::Solid) == here.inside(middle, Material::Solid);
    };
    new_mechanism_.assign(was.size(), kGone);
    int first = 0;
    auto old_end = static_cast<int>(was.size());
    auto end = static_cast<int>(is.size());
    for (; first < std::min(old_end, end) && same(first, first); ++first)
        new_mechanism_[first] = first;
    while (first < std::min(old_end, end) && same(old_end - 1, end - 1))
        new_mechanism_[--old_end] = --end;

    const double width = earlier_->surfaces().gait().width;
    for (int id = first; id < old_end; ++id) changes_.push_back(was[id].range().grown(width));
    for (int id = first; id < end; ++id) changes_.push_back(is[id].range().grown(width));
}

void IncrementalBake::match_ground(const Terrain& before, const Terrain& now) {
    std::ranges::copy(differences(edges_and_walls(before), edges_and_walls(now)),
                      std::back_inserter(changes_));
    for (const auto& [one, other] : {std::pair(&before, &now), std::pair(&now, &before)}) {
        std::set<std::array<double, 4>> kept;
        for (const Box& b : other->ladders()) kept.insert({b.min.x, b.min.y, b.max.x, b.max.y});
        for (const Box& b : one->ladders()) {
            if (!kept.contains({b.min.x, b.min.y, b.max.x, b.max.y})) changes_.push_back(b);
        }
    }
    if (before.abyss() != now.abyss()) {
        changes_.push_back({{-kFar, std::min(before.abyss(), now.abyss())}, {kFar, kFar}});
    }
}

void IncrementalBake::match_surfaces(const SurfaceMap& before, const SurfaceMap& now) {
    new_surface_.assign(before.size(), kNoSurface);
    old_surface_.assign(now.size(), kNoSurface);
    const auto left_end = [](const Surface& s) { return std::pair(s.points[0].x, s.points[0].y); };
    std::vector<Box> reshaped;
    std::vector<Edge> lost;
    std::vector<Edge> gained;
    const auto note_change = [&](const SurfaceMap& map, int id, std::vector<Edge>& segments) {
        const std::vector<Vec2>& points = map[id].points;
        (is_divisible(map[id]) ? reshaped : changes_).push_back(map.range(id));
        for (std::size_t i = 1; i < points.size(); ++i)
            segments.push_back({points[i - 1], points[i]});
    };
    int id = 0;
    for (int old_id = 0; old_id < before.size(); ++old_id) {
        Surface was = before[old_id];
        if (was.mechanism != kFixed) was.mechanism = new_mechanism_[was.mechanism];
        was.blockers = renumbered(was.blockers);
        while (id < now.size() && left_end(now[id]) < left_end(was)) ++id;
        if (id < now.size() && now[id] == was) {
            new_surface_[old_id] = id;
            old_surface_[id++] = old_id;
        } else {
            note_change(before, old_id, lost);
        }
    }
    for (id = 0; id < now.size(); ++id) {
        if (old_surface_[id] == kNoSurface) note_change(now, id, gained);
    }
    std::ranges::copy(differences(lost, gained), std::back_inserter(changes_));
    reshaped_index_ = index_of(reshaped, now.gait());
}

std::vector<int> IncrementalBake::renumbered(std::vector<int> mechanisms) const {
    for (int& id : mechanisms) id = new_mechanism_[id];
    return mechanisms;
}

std::optional<FoundCandidates> IncrementalBake::candidates(int from) const {
    if (!earlier_ || old_surface_[from] == kNoSurface) return std::nullopt;
    FoundCandidates known = earlier_->cache(old_surface_[from]).candidates;
    if (touches(change_index_, known.footprint)) return std::nullopt;

    const SurfaceMap& before = earlier_->surfaces();
    for (LinkCandidate& target : known.targets) {
        const int was = std::exchange(target.surface, new_surface_[target.surface]);
        if (target.surface != kNoSurface) continue;
        const Box landing{{target.landing.low, before.range(was).min.y},
                          {target.landing.high, before.range(was).max.y}};
        target.surface = counterpart(was, target.landing.middle(), before, now_);
        if (target.surface == kNoSurface || touches(change_index_, landing)) return std::nullopt;
    }
    return known;
}

const BakeCache::Search* IncrementalBake::earlier_search(int from, const LinkCandidate& to,
                                                         Effort effort) const {
    const auto old_id = [&](int id) {
        return old_surface_[id] != kNoSurface
                   ? old_surface_[id]
                   : counterpart(id, to.landing.middle(), now_, earlier_->surfaces());
    };
    const int old_from = old_id(from);
    if (old_from == kNoSurface) return nullptr;
    const std::vector<BakeCache::Search>& searches = earlier_->cache(old_from).searches;
    const std::tuple wanted(old_id(to.surface), to.mode, effort);
    const auto key = [](const BakeCache::Search& s) {
        return std::tuple(s.to.surface, s.to.mode, s.effort);
    };
    const auto search = std::ranges::lower_bound(searches, wanted, {}, key);
    const bool same =
        search != searches.end() && key(*search) == wanted && search->to.landing == to.landing;
    return same ? &*search : nullptr;
}

std::optional<FoundLinks> IncrementalBake::links(int from, const LinkCandidate& to,
                                                 Effort effort) const {
    const BakeCache::Search* search = earlier_ ? earlier_search(from, to, effort) : nullptr;
    if (!search || touches(change_index_, search->footprint)) return std::nullopt;
    const bool reshaped =
        old_surface_[from] == kNoSurface || old_surface_[to.surface] == kNoSurface;
    if (reshaped || touches(reshaped_index_, search->footprint)) {
        const std::optional<Box> around = travel_modes()[to.mode]->surroundings(from, to, now_);
        if (!around || (reshaped && touches(change_index_, *around))) return std::nullopt;
    }

    const auto first = earlier_->links().begin() + search->first_link;
    FoundLinks found{{first, first + search->links}, search->footprint};
    for (Link& link : found.links) {
        link.from = from;
        link.to = link.to == search->to.surface ? to.surface : new_surface_[link.to];
        if (link.to == kNoSurface) return std::nullopt;
        link.needs_present = renumbered(std::move(link.needs_present));
        link.needs_absent = renumbered(std::move(link.needs_absent));
    }
    return found;
}

}  // namespace ledgehound
