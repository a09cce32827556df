#include "nav/traversal/rebound.hpp"

#include "nav/bake/rebound_aims.hpp"
#include "nav/bake/rebound_search.hpp"

namespace ledgehound {
namespace {

/// The pieces in `region` that stay put but come and go.
std::vector<int> switching_pieces(const Box& region, Probe& probe) {
    std::vector<int> ids = probe.mechanisms(region);
    std::erase_if(ids, [&](int id) {
        const Piece& piece = probe.terrain().mechanisms()[id].piece();
        return piece.moves() || !piece.switches();
    });
    return ids;
}

/// Adds what the link's arc comes up against to what it needs.
void note_touched(Link& link, const std::vector<int>& ids, const SurfaceMap& map) {
    // The arc has every other tick, so it may miss a touch by a tick's run.
    const double margin = 2 * map.gait().run_speed * kTickSeconds + kSpikeClearance;
    for (const int id : ids) {
        const Mechanism& mechanism = map.terrain().mechanisms()[id];
        const auto touches = [&](Vec2 feet) {
            return mechanism.range().overlaps(map.gait().box(feet).grown(margin));
        };
        if (id == map[link.from].mechanism || std::ranges::count(link.needs_present, id) > 0 ||
            std::ranges::none_of(link.arc, touches))
            continue;
        link.needs_present.push_back(id);
        link.period = std::max(link.period, mechanism.period());
    }
}

}  // namespace

FoundCandidates ReboundMode::candidates(int from, const SurfaceMap& map, Probe& /*probe*/) const {
    if (map.carrier(from) || !map[from].major || map[from].grip == Grip::Crawl) return {};
    const Box range = rebound_range(from, map);
    if (!map.gait().wall_jump && springs_in(range, map.terrain()).empty()) return {{}, range};
    return {{{from, map[from].span()}}, range};
}

/// Searches with doors and the like gone, and then with them there: to land on, to jump from, or to
/// get round.
FoundLinks ReboundMode::links(int from, const LinkCandidate& /*to*/, Effort /*effort*/,
                              const SurfaceMap& map, Probe& probe) const {
    probe.suppose({map[from].mechanism});
    std::vector<Link> found = search_rebounds(from, map, probe);
    const Box searched = probe.take_footprint().joined(rebound_range(from, map));
    const std::vector<int> switching = switching_pieces(searched, probe);
    if (std::ranges::count(switching, map[from].mechanism) < std::ssize(switching)) {
        probe.suppose(switching);
        for (Link& link : search_rebounds(from, map, probe)) {
            const auto serves = [&](const Link& other) {
                return other.to == link.to && other.needs_absent == map[link.to].blockers;
            };
            if (std::ranges::any_of(found, serves)) continue;
            note_touched(link, switching, map);
            found.push_back(std::move(link));
        }
    }
    return {std::move(found), probe.take_footprint().joined(searched)};
}

}  // namespace ledgehound
