#include "nav/baker.hpp"

#include <set>

#include "core/parallel.hpp"
#include "nav/bake/hop_counter.hpp"
#include "nav/bake/incremental.hpp"
#include "nav/bake/link_search.hpp"
#include "nav/bake/proof.hpp"
#include "nav/rides.hpp"
#include "nav/teleports.hpp"

namespace ledgehound {
namespace {

/// A harder search is spent only on pairs that are more than `hops` links apart so far, and whose
/// fall is no more than `drop` jumps' height: long falls are slow to fly and seldom the only way.
struct Pass {
    Effort effort;
    int hops;
    double drop;
    bool surely;  ///< Whether those links must be open whatever is switched.
    double done;  ///< The usual share of the bake that is done after it.
};
constexpr std::array<Pass, 3> kPasses{{{Effort::Scan, 2, 1.5, true, 0.75},
                                       {Effort::Scan, 8, 1e9, false, 0.8},
                                       {Effort::Exhaustive, 8, 2, false, 1}}};
constexpr double kDoneAfterCandidates = 0.05;
constexpr double kDoneAfterObvious = 0.45;
/// How many times a link that crosses a door is looked for again with that door shut.
constexpr int kDetours = 2;

/// Two surfaces, and what has been tried between them.
struct Pair {
    int from = kNoSurface;
    LinkCandidate to;
    std::vector<BakeCache::Search> searches;
    std::vector<Link> links;  ///< From the last search: there is another only if it found none.
};

/// Each step works on many surfaces or pairs at once. One never reads what another of the same step
/// writes, so the threads' order cannot matter.
class Baker {
public:
    Baker(const Terrain& terrain, const Movement& movement, const BakeOptions& options)
        : options_(options),
          map_(terrain, Gait(movement)),
          jump_table_(map_.gait()),
          incremental_(options.earlier, map_),
          cache_(map_.size()) {}

    Graph bake(const Teleport& teleport) {
        search(find_pairs(), Effort::Obvious, kDoneAfterObvious);
        for (const Pass& pass : kPasses) search(missing(pass), pass.effort, pass.done);

        std::vector<Link> links = gather();
        std::ranges::move(find_teleports(map_, links, teleport), std::back_inserter(links));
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
        std::vector<std::vector<LinkCandidate>> targets(map_.size());
        for_each(map_.size(), kDoneAfterCandidates, [&](int from, Probe& probe) {
            auto known = incremental_.candidates(from);
            if (!known) known = find_candidates_from(from, probe);
            targets[from] = std::move(known->targets);
            cache_[from].footprint = known->footprint;
        });
        for (int from = 0; from < map_.size(); ++from) {
            for (const LinkCandidate& to : targets[from]) pairs_.push_back({from, to});
        }
        std::vector<Pair*> all;
        all.reserve(pairs_.size());
        for (Pair& pair : pairs_) all.push_back(&pair);
        return all;
    }

    IncrementalBake::Candidates find_candidates_from(int from, Probe& probe) const {
        probe.suppose({map_[from].mechanism});
        std::vector<LinkCandidate> targets;
        if (!map_.carrier(from)) targets = find_candidates(from, map_, jump_table_, probe);
        const Box rides = ride_range(from, map_, jump_table_);
        for (const int to : map_.near(rides)) {
            if (to != from && is_ride(from, to)) targets.push_back({to, map_[to].span()});
        }
        std::ranges::sort(targets, {}, &LinkCandidate::surface);
        return {targets, probe.take_footprint().joined(rides)};
    }

    bool is_ride(int from, int to) const { return map_.carrier(from) || map_.carrier(to); }

    std::vector<Pair*> missing(const Pass& pass) {
        Neighbours neighbours(map_.size());
        for (const Pair& pair : pairs_) {
            const auto counts = [&](const Link& link) {
                return !pass.surely || link.always_open();
            };
            if (std::ranges::any_of(pair.links, counts))
                neighbours.join(pair.from, pair.to.surface);
        }
        HopCounter counter(neighbours);
        std::vector<Pair*> found;
        for (Pair& pair : pairs_) {
            const auto [to, landing] = pair.to;
            if (!pair.links.empty() || pair.searches.back().effort >= pass.effort ||
                is_ride(pair.from, to))
                continue;
            const double drop = map_[to].at(landing.middle()).y - map_.range(pair.from).max.y;
            if (drop <= pass.drop * jump_table_.rise() && !counter.within(pair.from, to, pass.hops))
                found.push_back(&pair);
        }
        return found;
    }

    void search(const std::vector<Pair*>& pairs, Effort effort, double done) {
        for_each(pairs.size(), done, [&](int i, Probe& probe) {
            Pair& pair = *pairs[i];
            auto known = incremental_.finding(pair.from, pair.to, effort);
            if (!known) known = fly(pair.from, pair.to, effort, probe);
            pair.links = std::move(known->links);
            pair.searches.push_back({pair.to, effort, known->footprint});
        });
    }

    IncrementalBake::Finding fly(int from, const LinkCandidate& to, Effort effort,
                                 Probe& probe) const {
        if (!is_ride(from, to.surface))
            return {link(from, to, effort, probe), probe.take_footprint()};
        // With all the room that the platforms range over, as part of it may come to be buried.
        return {find_rides(from, to.surface, map_, jump_table_, probe),
                probe.take_footprint().joined(map_.range(map_.carrier(from) ? from : to.surface))};
    }

    /// Searches with every other mechanism gone. If a link then runs through some, searches again
    /// with those there, so that the graph already holds the way round when a door shuts.
    std::vector<Link> link(int from, const LinkCandidate& to, Effort effort, Probe& probe) const {
        const Crossing crossing(map_, jump_table_, from, to, 0);
        std::set<int> present{map_[from].mechanism, map_[to.surface].mechanism};
        probe.suppose({present.begin(), present.end()});
        std::vector<Link> links;
        std::vector<Link> found = search_links(crossing, effort, probe);
        for (int detour = 0; !found.empty(); ++detour) {
            const std::set<int> supposed = present;
            for (Link& link : found) {
                const std::set<int> moving = traffic(link, probe);
                present.insert(moving.begin(), moving.end());
                add_obstacles(link, present);
                if (std::ranges::count(links, link) == 0 && !barred(link, moving, supposed, probe))
                    links.push_back(std::move(link));
            }
            if (present == supposed || detour == kDetours) break;

            probe.suppose({present.begin(), present.end()});
            const std::vector<LinkCandidate> left = find_candidates(from, map_, jump_table_, probe);
            if (std::ranges::count(left, to.surface, &LinkCandidate::surface) == 0) break;
            found = search_links(crossing, Effort::Obvious, probe);
            if (found.empty()) found = search_links(crossing, Effort::Scan, probe);
        }
        return links;
    }

    /// What shuts the link, other than at its ends.
    void add_obstacles(const Link& link, std::set<int>& obstacles) const {
        for (const int id : link.needs_absent) {
            if (std::ranges::count(map_[link.to].blockers, id) == 0) obstacles.insert(id);
        }
    }

    /// Whatever moves across the link's arc.
    std::set<int> traffic(const Link& link, Probe& probe) const {
        std::set<int> moving;
        for (const Vec2 feet : link.arc) {
            for (const int id : probe.mechanisms(map_.gait().box(feet))) {
                if (map_.terrain().mechanisms()[id].piece().moves()) moving.insert(id);
            }
        }
        return moving;
    }

    /// Whether some piece that the link was proven without moves, but never out of its way.
    bool barred(const Link& link, const std::set<int>& moving, const std::set<int>& supposed,
                Probe& probe) const {
        return std::ranges::any_of(moving, [&](int id) {
            if (supposed.contains(id) || map_.terrain().mechanisms()[id].piece().switches())
                return false;
            std::vector<int> present(supposed.begin(), supposed.end());
            present.push_back(id);
            probe.suppose(std::move(present));
            return !gets_past(link, id, map_, probe);
        });
    }

    std::vector<Link> gather() {
        std::size_t count = 0;
        for (const Pair& pair : pairs_) count += pair.links.size();
        std::vector<Link> links;
        links.reserve(count);
        for (Pair& pair : pairs_) {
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
    JumpTable jump_table_;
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
