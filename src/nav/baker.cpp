#include "nav/baker.hpp"

#include "core/parallel.hpp"
#include "nav/bake/hop_counter.hpp"
#include "nav/bake/incremental.hpp"
#include "nav/bake/shortlist.hpp"
#include "nav/graph/regions.hpp"
#include "nav/graph/shelter.hpp"
#include "nav/traversal/travel_mode.hpp"

namespace ledgehound {
namespace {

/// Which links count, in asking how far apart two surfaces are so far.
enum class Counting {
    Fixed,    ///< Those that need no mechanism.
    Lasting,  ///< Also those that need only pieces which never go away.
    All,
};

/// After the first, a search is spent only on pairs that are more than `hops` links apart so far,
/// and whose fall is no more than `drop` jumps' height: long falls are slow to fly and seldom the
/// only way.
struct Pass {
    Effort effort;
    int hops;
    double drop;
    Counting counting;
    double done;  ///< The usual share of the bake that is done after it.
};
constexpr double kAnyDrop = 1e9;
/// The first two are for pairs that the first shortlist left out.
constexpr std::array<Pass, 5> kPasses{{{Effort::Obvious, 3, kAnyDrop, Counting::Lasting, 0.47},
                                       {Effort::Obvious, 8, kAnyDrop, Counting::Lasting, 0.48},
                                       {Effort::Scan, 2, 1.5, Counting::Fixed, 0.75},
                                       {Effort::Scan, 8, kAnyDrop, Counting::All, 0.8},
                                       {Effort::Exhaustive, 8, 2, Counting::All, 1}}};
/// Of a surface's allowance in the first pass, for each of those.
constexpr double kLaterShare = 0.4;
constexpr double kDoneAfterCandidates = 0.05;
constexpr double kDoneAfterObvious = 0.45;
/// A real jump lands up to this far from where its proof did.
constexpr double kLandingScatter = 0.5;

bool counts(const Link& link, Counting counting, const Terrain& terrain) {
    if (counting != Counting::Lasting) return counting == Counting::All || link.always_open();
    const auto switches = [&](int id) { return terrain.mechanisms()[id].piece().switches(); };
    return link.needs_absent.empty() && std::ranges::none_of(link.needs_present, switches);
}

bool is_due(const Pair& pair, Effort effort) {
    if (effort == Effort::Obvious) return pair.searches.empty();
    return pair.links.empty() && !pair.searches.empty() && pair.searches.back().effort < effort &&
           effort <= travel_modes()[pair.to.mode]->greatest_effort();
}

bool is_timed(const Link& link, const SurfaceMap& map) {
    const Terrain& terrain = map.terrain();
    if (terrain.mechanisms().empty() || link.last_resort) return false;
    const auto sheltered = [&](int surface, Span x) {
        const auto shelter = map.shelter_at({surface, x.low});
        return shelter && shelter->contains(x.high) && !map.carrier(surface);
    };
    if (!sheltered(link.from, link.runway()) ||
        !sheltered(link.to, Span{link.landing_x, link.landing_x}.grown(kLandingScatter)))
        return true;
    const Gait& gait = map.gait();
    const auto exposed = [&](Vec2 a, Vec2 b) {
        const Box line = Box::spanning(a, b);
        return is_exposed(terrain, gait.room(line), line.grown({gait.width / 2, 0}));
    };
    return std::ranges::adjacent_find(link.arc, exposed) != link.arc.end();
}

/// Each step works on many surfaces or pairs at once. One never reads what another of the same step
/// writes, so the threads' order cannot matter.
class Baker {
public:
    Baker(const Terrain& terrain, const Movement& movement, const BakeOptions& options)
        : options_(options),
          map_(terrain, Gait(movement)),
          incremental_(options.earlier, map_),
          cache_(map_.size()) {}

    Graph bake(const Teleport& teleport) {
        search(shortlist(find_pairs(), map_), Effort::Obvious, kDoneAfterObvious);
        for (const Pass& pass : kPasses)
            search(shortlist(missing(pass), map_, kLaterShare), pass.effort, pass.done);

        std::vector<Link> links = gather();
        for (const TravelMode* mode : travel_modes())
            std::ranges::move(mode->final_links(map_, links, teleport), std::back_inserter(links));
        for (Link& link : links) link.timed = is_timed(link, map_);
        return {std::move(map_), std::move(links), std::move(cache_)};
    }

private:
    /// Calls `work(i, probe)` for each i below `count`, which takes the bake to `done`.
    template <typename Work>
    void for_each(std::size_t count, double done, Work work) {
        const OnProgress progress = part_of(options_.progress, std::exchange(done_, done), done);
        parallel_for(static_cast<int>(count), options_.threads, progress,
                     [&, probe = Probe(map_.terrain())](int i) mutable { work(i, probe); });
    }

    /// Finds the pairs worth trying.
    std::vector<Pair*> find_pairs() {
        for_each(map_.size(), kDoneAfterCandidates, [&](int from, Probe& probe) {
            auto known = incremental_.candidates(from);
            FoundCandidates& found = cache_[from].candidates;
            found = known ? std::move(*known) : find_candidates_from(from, probe);
            std::ranges::stable_sort(found.targets, {}, &LinkCandidate::surface);
        });
        for (int from = 0; from < map_.size(); ++from) {
            for (const LinkCandidate& to : cache_[from].candidates.targets)
                pairs_.push_back({from, to});
        }
        std::vector<Pair*> all;
        all.reserve(pairs_.size());
        for (Pair& pair : pairs_) all.push_back(&pair);
        return all;
    }

    FoundCandidates find_candidates_from(int from, Probe& probe) const {
        FoundCandidates all;
        for (int mode = 0; mode < std::ssize(travel_modes()); ++mode) {
            const FoundCandidates found = travel_modes()[mode]->candidates(from, map_, probe);
            for (const LinkCandidate& target : found.targets)
                all.targets.push_back({target.surface, target.landing, mode});
            all.footprint = all.footprint.joined(found.footprint);
        }
        return all;
    }

    std::vector<Pair*> missing(const Pass& pass) {
        const auto due = [&](const Pair& pair) { return is_due(pair, pass.effort); };
        if (std::ranges::none_of(pairs_, due)) return {};

        // All that climbing alone joins both ways is as good as one surface.
        std::vector<std::pair<int, int>> joins;
        std::vector<std::pair<int, int>> climbs;
        for (const Pair& pair : pairs_) {
            for (const Link& link : pair.links) {
                if (counts(link, pass.counting, map_.terrain()))
                    joins.emplace_back(link.from, link.to);
                if (link.always_open() && mode_of(link).keeps_hold())
                    climbs.emplace_back(link.from, link.to);
            }
        }
        Neighbours neighbours(find_regions(map_.size(), climbs));
        for (const auto& [from, to] : joins) neighbours.join(from, to);
        HopCounter counter(neighbours);
        std::vector<Pair*> found;
        for (Pair& pair : pairs_) {
            const auto [to, landing, mode] = pair.to;
            if (!due(pair)) continue;
            const double drop = map_[to].at(landing.middle()).y - map_.range(pair.from).max.y;
            if (drop <= pass.drop * map_.jump_table().rise() &&
                !counter.within(pair.from, to, pass.hops))
                found.push_back(&pair);
        }
        return found;
    }

    void search(const std::vector<Pair*>& pairs, Effort effort, double done) {
        for_each(pairs.size(), done, [&](int i, Probe& probe) {
            Pair& pair = *pairs[i];
            auto known = incremental_.links(pair.from, pair.to, effort);
            if (!known)
                known =
                    travel_modes()[pair.to.mode]->links(pair.from, pair.to, effort, map_, probe);
            pair.links = std::move(known->links);
            pair.searches.push_back({pair.to, effort, known->footprint});
        });
    }

    std::vector<Link> gather() {
        std::size_t count = 0;
        for (const Pair& pair : pairs_) count += pair.links.size();
        std::vector<Link> links;
        links.reserve(count);
        for (Pair& pair : pairs_) {
            if (pair.searches.empty()) continue;
            pair.searches.back().first_link = static_cast<int>(links.size());
            pair.searches.back().links = static_cast<int>(pair.links.size());
            std::ranges::move(pair.links, std::back_inserter(links));
            std::ranges::move(pair.searches, std::back_inserter(cache_[pair.from].searches));
            pair = {};
        }
        return links;
    }

    const BakeOptions& options_;
    SurfaceMap map_;
    IncrementalBake incremental_;
    std::vector<Pair> pairs_;  ///< By the surface left, then by the other.
    std::vector<BakeCache> cache_;
    double done_ = 0;
};

}  // namespace

Graph bake(const Terrain& terrain, const Movement& movement, const Teleport& teleport,
           const BakeOptions& options) {
    return Baker(terrain, movement, options).bake(teleport);
}

}  // namespace ledgehound
