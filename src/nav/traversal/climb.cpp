#include "nav/traversal/climb.hpp"

#include "nav/bake/conditions.hpp"
#include "nav/bake/proof.hpp"

namespace ledgehound {

bool ClimbMode::can_start(const Departure& departure) const {
    const Link& link = departure.graph.links()[departure.link];
    const Surface& to = departure.graph.surfaces()[link.to];
    // Up a wide ladder, anywhere will do.
    return near_runway(departure) ||
           (departure.body.climbing() && to.is_hold() && to.span().contains(departure.spot.x));
}

std::vector<Traversal> ClimbMode::traversals(const Link& link, double onward, bool retry,
                                             const SurfaceMap& map) const {
    std::vector<Traversal> all;
    if (map[link.to].is_hold() && map[link.to].span().size() > 1) {
        Manoeuvre aslant = link.manoeuvre;
        aslant.aim = map[link.to].span().clamp(onward);
        all.emplace_back(ClimbExecutor(aslant, link.from, link.to));
    }
    all.emplace_back(ClimbExecutor(link.manoeuvre, link.from, link.to));
    const auto add = [&](Vec2 off_start) {
        Manoeuvre careful = link.manoeuvre;
        careful.off_start = off_start;
        all.emplace_back(ClimbExecutor(careful, link.from, link.to));
    };
    if (map[link.from].is_hold()) add({});
    if (map[link.from].is_hold() && retry) std::ranges::for_each(kHoldNudges, add);
    return all;
}

std::optional<Link> ClimbMode::prove_climb(LinkKind kind, const Manoeuvre& manoeuvre, int from,
                                           int to, const SurfaceMap& map, Probe& probe) {
    Track track;
    Flight flight;
    for (const double aside : {-kRoomForError, kRoomForError, 0.0}) {
        const double x = map[from].span().inset(2 * kSlop).clamp(manoeuvre.start + aside);
        auto body = stand_at({from, x}, map, probe);
        if (!body) return std::nullopt;
        nudge_on_hold(*body, aside, map.gait(), probe);
        MovePredictor predictor(*body, map.gait(), probe);
        predictor.spike_clearance = kSpikeClearance;
        track = {{body->position}, {}};
        predictor.track = &track;
        flight = Traversal(ClimbExecutor(manoeuvre, from, to)).predict(predictor, map);
        if (!flight.reached(to)) return std::nullopt;
    }
    Link link{.from = from, .to = to, .kind = kind, .manoeuvre = manoeuvre};
    link.inputs = track.inputs;
    link.arc = arc_of(track.path);
    link.landing_x = flight.landing.x;
    link.ticks = flight.ticks;
    link.on_foot = map[from].is_hold();
    note_conditions(link, track, map, probe);
    return link;
}

}  // namespace ledgehound
