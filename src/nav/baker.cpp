#include "nav/baker.hpp"

#include <set>

#include "core/parallel.hpp"
#include "nav/link_search.hpp"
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
};
constexpr std::array<Pass, 3> kPasses{{{Effort::Scan, 2, 1.5, true},
                                       {Effort::Scan, 8, 1e9, false},
                                       {Effort::Exhaustive, 8, 2, false}}};
/// How many times a link that crosses a door is looked for again with that door shut.
constexpr int kDetours = 2;

class Baker {
public:
    Baker(const Terrain& terrain, const Movement& movement, const BakeOptions& options)
        : options_(options),
          map_(terrain, Gait(movement)),
          repertoire_(map_.gait()),
          prospects_(map_.size()),
          links_(map_.size()) {}

    Graph bake(const Teleport& teleport) {
        parallel_for(map_.size(), options_.threads, options_.progress,
                     [&](int from) { link_obvious(from); });
        for (const Pass& pass : kPasses) link_missing(pass);

        std::vector<Link> all;
        for (std::vector<Link>& links : links_) std::ranges::move(links, std::back_inserter(all));
        std::ranges::move(find_teleports(map_, all, teleport), std::back_inserter(all));
        return {std::move(map_), std::move(all)};
    }

private:
    void link_obvious(int from) {
        Probe probe(map_.terrain());
        links_[from] = find_rides(from, map_, repertoire_, probe);
        if (map_.carrier(from)) return;
        probe.suppose({map_[from].mechanism});
        for (const Prospect& to : find_prospects(from, map_, repertoire_, probe)) {
            prospects_[from].emplace_back(to, Effort::Obvious);
            link(from, to, Effort::Obvious, probe);
        }
    }

    void link_missing(const Pass& pass) {
        // Decided for all surfaces before any gains a link, so the threads' order cannot matter.
        std::vector<std::vector<Prospect>> missing(map_.size());
        parallel_for(map_.size(), options_.threads, {}, [&](int from) {
            const std::set<int> near = within(from, pass.hops, pass.surely);
            const double floor =
                bounds_of(map_[from].points).max.y + pass.drop * repertoire_.rise();
            for (auto& [to, tried] : prospects_[from]) {
                const double y = map_[to.surface].at(to.landing.middle()).y;
                if (tried >= pass.effort || y > floor || near.contains(to.surface)) continue;
                tried = pass.effort;
                missing[from].push_back(to);
            }
        });
        parallel_for(map_.size(), options_.threads, {}, [&](int from) {
            Probe probe(map_.terrain());
            for (const Prospect& to : missing[from]) link(from, to, pass.effort, probe);
        });
    }

    /// The surfaces that `from` links to, or that up to `hops` links lead to; if `surely`, whatever
    /// is switched.
    std::set<int> within(int from, int hops, bool surely) const {
        std::set<int> seen{from};
        std::vector<int> frontier{from};
        for (int hop = 0; hop < hops; ++hop) {
            std::vector<int> next;
            for (const int id : frontier) {
                for (const Link& link : links_[id]) {
                    if ((!surely || link.always_open()) && seen.insert(link.to).second)
                        next.push_back(link.to);
                }
            }
            frontier = std::move(next);
        }
        for (const Link& link : links_[from]) seen.insert(link.to);
        return seen;
    }

    /// Searches with every other mechanism gone. If a link then runs through some, searches again
    /// with those there, so that the graph already holds the way round when a door shuts.
    void link(int from, const Prospect& to, Effort effort, Probe& probe) {
        const Crossing crossing(map_, repertoire_, from, to, 0);
        std::set<int> present{map_[from].mechanism, map_[to.surface].mechanism};
        probe.suppose({present.begin(), present.end()});
        std::vector<Link> found = search_links(crossing, effort, probe);
        for (int detour = 0; !found.empty(); ++detour) {
            const std::size_t supposed = present.size();
            for (Link& link : found) {
                add_obstacles(link, probe, present);
                if (std::ranges::count(links_[from], link) == 0)
                    links_[from].push_back(std::move(link));
            }
            if (present.size() == supposed || detour == kDetours) return;

            probe.suppose({present.begin(), present.end()});
            const std::vector<Prospect> left = find_prospects(from, map_, repertoire_, probe);
            if (std::ranges::count(left, to.surface, &Prospect::surface) == 0) return;
            found = search_links(crossing, Effort::Obvious, probe);
            if (found.empty()) found = search_links(crossing, Effort::Scan, probe);
        }
    }

    /// What shuts the link, other than at its ends, and whatever moves across its arc.
    void add_obstacles(const Link& link, Probe& probe, std::set<int>& obstacles) const {
        for (const int id : link.needs_absent) {
            if (std::ranges::count(map_[link.to].blockers, id) == 0) obstacles.insert(id);
        }
        for (const Vec2 feet : link.arc) {
            for (const int id : probe.mechanisms(map_.gait().box(feet))) {
                if (map_.terrain().mechanisms()[id].piece().moves()) obstacles.insert(id);
            }
        }
    }

    const BakeOptions& options_;
    SurfaceMap map_;
    Repertoire repertoire_;
    std::vector<std::vector<std::pair<Prospect, Effort>>>
        prospects_;                         ///< And the most tried on each.
    std::vector<std::vector<Link>> links_;  ///< By the surface that they leave.
};

}  // namespace

Graph bake(const Terrain& terrain, const Movement& movement, const Teleport& teleport,
           const BakeOptions& options) {
    return Baker(terrain, movement, options).bake(teleport);
}

}  // namespace ledgehound
