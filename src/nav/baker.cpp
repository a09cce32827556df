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
        probe.suppose({map_[from].mechanism});
        prospects_[from] = find_prospects(from, map_, repertoire_, probe);
        for (const Prospect& to : prospects_[from]) link(from, to, Effort::Obvious, probe);
    }

    void link_missing(Effort effort, int beyond) {
        // Decided for all surfaces before any gains a link, so the threads' order cannot matter.
        std::vector<std::vector<Prospect>> missing = prospects_;
        parallel_for(map_.size(), [&](int from) {
            const std::set<int> near = within(from, beyond, effort == Effort::Scan);
            std::erase_if(missing[from],
                          [&](const Prospect& to) { return near.contains(to.surface); });
        });
        parallel_for(map_.size(), [&](int from) {
            Probe probe(map_.terrain());
            for (const Prospect& to : missing[from]) link(from, to, effort, probe);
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
