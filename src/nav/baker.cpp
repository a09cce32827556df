#include "nav/baker.hpp"

#include <set>

#include "core/parallel.hpp"
#include "nav/link_search.hpp"
#include "nav/rides.hpp"
#include "nav/teleports.hpp"

namespace ledgehound {
namespace {

/// A harder search is spent only on pairs that are more links apart than this.
constexpr int kScanBeyond = 2;
constexpr int kExhaustBeyond = 6;
/// How many times a link that crosses a door is looked for again with that door shut.
constexpr int kDetours = 2;

class Baker {
public:
    Baker(const Terrain& terrain, const Movement& movement)
        : map_(terrain, Gait(movement)),
          repertoire_(map_.gait()),
          prospects_(map_.size()),
          links_(map_.size()) {}

    Graph bake(const Teleport& teleport) {
        parallel_for(map_.size(), [&](int from) { link_obvious(from); });
        link_missing(Effort::Scan, kScanBeyond);
        link_missing(Effort::Exhaustive, kExhaustBeyond);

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
        prospects_[from] = find_prospects(from, map_, repertoire_, probe);
        for (const Prospect& to : prospects_[from]) link(from, to, Effort::Obvious, probe);
    }

    void link_missing(Effort effort, int beyond) {
        // Decided for all surfaces before any gains a link, so the threads' order cannot matter.
        std::vector<std::vector<Prospect>> missing = prospects_;
        parallel_for(map_.size(), [&](int from) {
            const std::set<int> near = within(from, beyond);
            std::erase_if(missing[from],
                          [&](const Prospect& to) { return near.contains(to.surface); });
        });
        parallel_for(map_.size(), [&](int from) {
            Probe probe(map_.terrain());
            for (const Prospect& to : missing[from]) link(from, to, effort, probe);
        });
    }

    /// The surfaces that `from` links to, or that up to `hops` links lead to whatever is switched.
    std::set<int> within(int from, int hops) const {
        std::set<int> seen{from};
        std::vector<int> frontier{from};
        for (int hop = 0; hop < hops; ++hop) {
            std::vector<int> next;
            for (const int id : frontier) {
                for (const Link& link : links_[id]) {
                    const bool certain = link.needs_present.empty() && link.needs_absent.empty();
                    if (certain && seen.insert(link.to).second) next.push_back(link.to);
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
        std::vector<int> present{map_[from].mechanism, map_[to.surface].mechanism};
        for (int round = 0; round <= kDetours; ++round) {
            probe.suppose(present);
            std::vector<Link> found = search_links(crossing, effort, probe);
            if (found.empty() && round > 0 && effort == Effort::Obvious) {
                found = search_links(crossing, Effort::Scan, probe);
            }
            const std::size_t supposed = present.size();
            for (Link& link : found) {
                std::ranges::copy_if(link.needs_absent, std::back_inserter(present), [&](int id) {
                    return std::ranges::count(crossing.target().blockers, id) == 0;
                });
                if (std::ranges::count(links_[from], link) == 0)
                    links_[from].push_back(std::move(link));
            }
            if (present.size() == supposed) return;
        }
    }

    SurfaceMap map_;
    Repertoire repertoire_;
    std::vector<std::vector<Prospect>> prospects_;
    std::vector<std::vector<Link>> links_;  ///< By the surface that they leave.
};

}  // namespace

Graph bake(const Terrain& terrain, const Movement& movement, const Teleport& teleport) {
    return Baker(terrain, movement).bake(teleport);
}

}  // namespace ledgehound
