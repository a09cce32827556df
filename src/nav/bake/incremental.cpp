#include "nav/bake/incremental.hpp"

#include <set>

#include "physics/probe.hpp"

namespace ledgehound {
namespace {

/// The new number of a mechanism that was changed or removed.
constexpr int kGone = -3;
constexpr double kFar = 1e6;
constexpr double kUsualFootprint = 12;
/// The baker looks for surfaces this far, and half a body, beyond where it has looked for edges.
constexpr double kSurfaceReach = 0.5;

auto key_of(const Edge& e) {
    return std::tuple(e.a.x, e.a.y, e.b.x, e.b.y, e.normal.x, e.normal.y, e.material, e.peaked);
}

}  // namespace

IncrementalBake::IncrementalBake(const Graph* earlier, const SurfaceMap& now) {
    if (!earlier || static_cast<const Movement&>(earlier->surfaces().gait()) != now.gait()) return;
    earlier_ = earlier;
    match_mechanisms(earlier->surfaces().terrain(), now.terrain());
    match_ground(earlier->surfaces().terrain(), now.terrain());
    match_surfaces(earlier->surfaces(), now);

    for (Box& change : changes_) change = change.grown(kSurfaceReach + now.gait().height / 2);
    change_index_ = {changes_, kUsualFootprint};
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
    const auto sorted = [](const Terrain& terrain) {
        std::vector<Edge> edges = terrain.edges();
        edges.insert(edges.end(), terrain.walls().begin(), terrain.walls().end());
        std::ranges::sort(edges, {}, key_of);
        return edges;
    };
    std::vector<Edge> different;
    std::ranges::set_symmetric_difference(sorted(before), sorted(now),
                                          std::back_inserter(different), {}, key_of, key_of);
    for (const Edge& edge : different) changes_.push_back(edge.bounds());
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
            changes_.push_back(before.range(old_id));
        }
    }
    for (id = 0; id < now.size(); ++id) {
        if (old_surface_[id] == kNoSurface) changes_.push_back(now.range(id));
    }
}

bool IncrementalBake::untouched(const Box& footprint) const {
    bool touched = false;
    if (footprint != kNowhere) change_index_.visit(footprint, [&](int /*id*/) { touched = true; });
    return !touched;
}

std::vector<int> IncrementalBake::renumbered(std::vector<int> mechanisms) const {
    for (int& id : mechanisms) id = new_mechanism_[id];
    return mechanisms;
}

std::optional<FoundCandidates> IncrementalBake::candidates(int from) const {
    if (!earlier_ || old_surface_[from] == kNoSurface) return std::nullopt;
    const BakeCache& cache = earlier_->cache(old_surface_[from]);
    if (!untouched(cache.footprint)) return std::nullopt;

    FoundCandidates known{{}, cache.footprint};
    for (const BakeCache::Search& search : cache.searches) {
        if (search.effort != Effort::Obvious) continue;
        const int to = new_surface_[search.to.surface];
        if (to == kNoSurface) return std::nullopt;
        known.targets.push_back({to, search.to.landing, search.to.mode});
    }
    return known;
}

std::optional<FoundLinks> IncrementalBake::links(int from, const LinkCandidate& to,
                                                 Effort effort) const {
    if (!earlier_ || old_surface_[from] == kNoSurface) return std::nullopt;
    const std::vector<BakeCache::Search>& searches = earlier_->cache(old_surface_[from]).searches;
    const std::tuple wanted(old_surface_[to.surface], to.mode, effort);
    const auto key = [](const BakeCache::Search& s) {
        return std::tuple(s.to.surface, s.to.mode, s.effort);
    };
    const auto search = std::ranges::lower_bound(searches, wanted, {}, key);
    if (search == searches.end() || key(*search) != wanted || search->to.landing != to.landing ||
        !untouched(search->footprint)) {
        return std::nullopt;
    }

    const auto first = earlier_->links().begin() + search->first_link;
    FoundLinks found{{first, first + search->links}, search->footprint};
    for (Link& link : found.links) {
        link.from = from;
        link.to = new_surface_[link.to];
        if (link.to == kNoSurface) return std::nullopt;
        link.needs_present = renumbered(std::move(link.needs_present));
        link.needs_absent = renumbered(std::move(link.needs_absent));
    }
    return found;
}

}  // namespace ledgehound
