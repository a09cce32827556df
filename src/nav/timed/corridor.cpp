#include "nav/timed/corridor.hpp"

#include <cassert>

namespace ledgehound {
namespace {

/// A narrower shelter between two dangers is no place to end a plan, as each plan starts slowly.
constexpr double kRoomyShelter = 2;
/// A goal in the open is reached within this, in tiles.
constexpr double kAtGoal = 0.15;
constexpr double kAtGoalOnBelt = 0.4;
/// What each link yet to be taken adds to an estimate, so that boarding counts as progress.
constexpr double kLinkTicks = 15;
/// Estimates for a body that can hardly run use this speed.
constexpr double kSlowestEstimate = 0.1;

double ticks_between(Vec2 a, Vec2 b, const Gait& gait) {
    return distance(a, b) / std::max(gait.run_speed, kSlowestEstimate) * kTicksPerSecond;
}

/// The ticks that a belt adds to a run from `x` to the stage's exit. None if no run gets there.
double belt_delay(const Corridor::Stage& stage, double x, const SurfaceMap& map) {
    const double run = map.gait().run_speed;
    const double headway = run + map.conveyor(stage.surface) * sign(stage.exit - x);
    if (headway >= run || headway < kSlowestEstimate) return 0;
    return std::abs(stage.exit - x) * (1 / headway - 1 / run) * kTicksPerSecond;
}

/// The first shelter from `entry` to the stage's exit in which a plan may end.
std::optional<Span> resting_place(const Corridor::Stage& stage, double entry, bool is_first,
                                  const Graph& graph) {
    const SurfaceMap& map = graph.surfaces();
    if (map.carrier(stage.surface) && stage.link != kNoLink) return std::nullopt;
    const auto passed = touching(map.shelters(stage.surface),
                                 {std::min(entry, stage.exit), std::max(entry, stage.exit)});
    std::vector<Span> shelters(passed.begin(), passed.end());
    if (stage.exit < entry) std::ranges::reverse(shelters);
    for (const Span shelter : shelters) {
        const bool all_clear = shelter.contains(stage.exit) &&
                               (stage.link == kNoLink || !graph.links()[stage.link].timed);
        const bool roomy = shelter.within(map[stage.surface].span()).size() >= kRoomyShelter;
        if (all_clear || (roomy && !(is_first && shelter.contains(entry)))) return shelter;
    }
    return std::nullopt;
}

/// From the finish backward.
void set_anchors(Corridor& corridor, const Graph& graph) {
    const SurfaceMap& map = graph.surfaces();
    std::optional<Vec2> anchor;
    double beyond = 0;
    const auto pass = [&](Spot spot) {
        if (map.carrier(spot.surface)) return;
        const Vec2 point = map.position(spot, 0);
        if (anchor) beyond += ticks_between(point, *anchor, map.gait());
        anchor = point;
    };
    for (std::size_t i = corridor.stages.size(); i-- > 0;) {
        Corridor::Stage& stage = corridor.stages[i];
        if (stage.link != kNoLink) {
            const Link& link = graph.links()[stage.link];
            beyond += belt_delay(corridor.stages[i + 1], link.landing_x, map);
            if (!link.on_foot) {
                pass({link.to, link.landing_x});
                beyond += kLinkTicks;
            }
        }
        pass({stage.surface, stage.exit});
        stage.anchor = anchor;
        stage.beyond = beyond;
    }
}

}  // namespace

std::optional<int> Corridor::stage_at(Spot spot) const {
    const auto found = std::ranges::find_if(stages, [&](const Stage& stage) {
        return stage.surface == spot.surface && stage.section.contains(spot.x);
    });
    return found == stages.end() ? std::nullopt : std::optional<int>(found - stages.begin());
}

double Corridor::estimate(int stage, Vec2 feet, Tick tick, const SurfaceMap& map) const {
    const std::optional<Vec2>& anchor = stages[stage].anchor;
    return ticks_between(feet, anchor ? *anchor : map.position(end(), tick), map.gait()) +
           belt_delay(stages[stage], feet.x, map) + stages[stage].beyond;
}

bool needs_timing(const Body& body, Spot from, int link, Spot end, const Graph& graph) {
    if (graph.surfaces().terrain().mechanisms().empty()) return false;
    const auto shelter = graph.surfaces().shelter_of(body, from);
    if (!shelter) return true;
    if (link == kNoLink) return !shelter->contains(end.x);
    return graph.links()[link].timed || !shelter->contains(graph.links()[link].manoeuvre.start);
}

Corridor corridor_of(const Route& route, Spot from, const Closures& closures, const Graph& graph,
                     Probe& probe) {
    assert(route.status != RouteStatus::Absent);
    const SurfaceMap& map = graph.surfaces();
    Corridor corridor;
    Box room = kNowhere;
    for (Spot entry = from;;) {
        const std::size_t index = corridor.stages.size();
        const int id = index < route.links.size() ? route.links[index] : kNoLink;
        Corridor::Stage& stage = corridor.stages.emplace_back(Corridor::Stage{
            .surface = entry.surface,
            .section = closures.span_of(closures.section_at(entry, map.size()), map.size()),
            .exit = id == kNoLink ? route.end.x : graph.links()[id].manoeuvre.start,
            .link = id});
        const std::optional<Span> rest = resting_place(stage, entry.x, index == 0, graph);
        if (rest) {
            stage.exit = map.place_in(stage.surface, *rest, entry.x);
            stage.link = kNoLink;
        }
        room = room.joined(
            map.carrier(entry.surface)
                ? map.range(entry.surface)
                : Box::spanning(map.position(entry, 0), map[entry.surface].at(stage.exit)));
        if (stage.link == kNoLink) {
            corridor.exposed_finish = !rest;
            const double near = map.conveyor(stage.surface) != 0 ? kAtGoalOnBelt : kAtGoal;
            // A flanker's route comes back to the floor that it left, and perhaps to the same
            // shelter.
            corridor.finish =
                rest ? rest->within(stage.section) : Span{stage.exit, stage.exit}.grown(near);
            break;
        }
        const Link& link = graph.links()[id];
        room = room.joined(bounds_of(link.arc));
        entry = {link.to, link.landing_x};
    }
    set_anchors(corridor, graph);
    corridor.cycle = cycle_within(room.grown(std::max(map.gait().width, map.gait().height)), probe);
    return corridor;
}

Tick cycle_within(const Box& region, Probe& probe) {
    Tick cycle = 0;
    for (const int id : probe.mechanisms(region)) {
        const Mechanism& mechanism = probe.terrain().mechanisms()[id];
        const Crumble crumble = mechanism.piece().crumble.value_or(Crumble{0, 0});
        cycle = std::max({cycle, mechanism.period(), to_ticks(crumble.delay + crumble.respawn)});
    }
    return cycle;
}

}  // namespace ledgehound
