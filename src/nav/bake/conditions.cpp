#include "nav/bake/conditions.hpp"

namespace ledgehound {
namespace {

/// Whether the path runs into the mechanism, or would be caught by it, if it were there.
bool obstructs(const Mechanism& mechanism, const Track& track, const Gait& gait) {
    for (std::size_t i = 1; i < track.path.size(); ++i) {
        const Vec2 move = track.path[i] - track.path[i - 1];
        const Box box = gait.box(track.path[i - 1]);
        for (const Edge& edge : mechanism.edges()) {
            const double margin = edge.material == Material::Spikes ? kSpikeClearance : 0;
            const bool meets =
                edge.material == Material::OneWay
                    ? sweep(box, move, edge).has_value()
                    : !overlap_during(box.grown(margin), move, edge).within({0, 1}).empty();
            if (meets) return true;
        }
    }
    return false;
}

}  // namespace

void note_conditions(Link& link, const Track& track, const SurfaceMap& map, Probe& probe) {
    const auto& mechanisms = map.terrain().mechanisms();
    const Surface& target = map[link.to];
    if (target.mechanism != kFixed) link.needs_present = {target.mechanism};
    link.needs_absent = target.blockers;

    const Gait& gait = map.gait();
    const Box room = bounds_of(track.path).grown(std::max(gait.width, gait.height));
    for (const int id : probe.mechanisms(room)) {
        const auto listed = [id](const std::vector<int>& ids) {
            return std::ranges::count(ids, id) > 0;
        };
        if (probe.present(id, 0) || mechanisms[id].piece().moves() || listed(target.blockers) ||
            listed(map[link.from].blockers)) {
            continue;
        }
        if (obstructs(mechanisms[id], track, gait)) link.needs_absent.push_back(id);
    }

    for (const auto& ids : {link.needs_present, link.needs_absent, {map[link.from].mechanism}}) {
        for (const int id : ids) {
            if (id != kFixed) link.period = std::max(link.period, mechanisms[id].period());
        }
    }
}

}  // namespace ledgehound
