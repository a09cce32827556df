#include "nav/route/best_attempt.hpp"

#include <iomanip>
#include <sstream>

#include "nav/bake/crossing.hpp"
#include "nav/traversal/flight.hpp"

namespace ledgehound {
namespace {

constexpr double kRunUp = 3;
/// A tile of spikes, with a little to spare.
constexpr double kSpikeHeight = 0.6;
/// Lengths are given to this, and so never as less.
constexpr double kTenth = 0.1;
/// A trial jump is aimed this far inside its landing.
constexpr double kTrialInset = 0.5;

std::string length_text(double length) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(1) << std::max(length, kTenth);
    return text.str();
}

/// The best jump that the gait has for the gap, which it crosses toward `way`.
Manoeuvre best_jump(const Gap& gap, int way, const SurfaceMap& map, const JumpTable& jump_table) {
    const Gait& gait = map.gait();
    const Surface& from = map[gap.from.surface];
    const Surface& to = map[gap.to.surface];
    const Span room = from.span().inset(kTakeoffInset);
    const double dy = to.at(gap.to.x).y - from.at(gap.from.x).y;
    const Move& move = jump_table.best(dy);

    // It sets off early enough to rise over a ledge, or spikes, before it gets there.
    const double across = std::abs(gap.to.x - gap.from.x);
    double early = dy < 0 ? std::max(move.reach(move.last_peak) / 2 - across, 0.0) : 0;
    if (from.end(way) == SurfaceEnd::Spikes) early += move.reach(move.clearing(-kSpikeHeight));
    double takeoff = room.clamp(gap.from.x - way * early);
    if (from.end(way) == SurfaceEnd::Open && across > jump_table.reach(dy) && dy > -move.rise()) {
        takeoff += way * gait.run_speed * gait.coyote_time / 2;
    }
    return {.technique = move.technique,
            .start = room.clamp(takeoff - way * kRunUp),
            .takeoff = takeoff,
            .aim = to.span().inset(kTrialInset).clamp(gap.to.x + way)};
}

}  // namespace

Rejection best_attempt(const Gap& gap, const SurfaceMap& map, const JumpTable& jump_table) {
    const Gait& gait = map.gait();
    const Vec2 edge = map[gap.from.surface].at(gap.from.x);
    const Vec2 target = map[gap.to.surface].at(gap.to.x);
    const int way = map[gap.to.surface].span().middle() > edge.x ? 1 : -1;
    const Manoeuvre plan = best_jump(gap, way, map, jump_table);

    Probe probe(map.terrain());
    probe.suppose({map[gap.from.surface].mechanism, map[gap.to.surface].mechanism});
    const auto body = stand_at({gap.from.surface, plan.start}, map, probe);
    if (!body) return {{}, edge, "no footing here"};
    Track track;
    const Flight flight = rehearse({plan, gap.from.surface, gap.to.surface}, *body, map, probe,
                                   {.lowest = std::max(target.y, edge.y) + 1}, &track);
    track.path.erase(track.path.begin(), track.path.end() - flight.air_ticks - 1);
    const auto rejected = [&](Vec2 spot, std::string why, std::optional<Vec2> limit = {}) {
        return Rejection{track.path, spot, std::move(why), limit};
    };

    const double too_high = edge.y - target.y - jump_table.rise();
    const double too_far = std::abs(target.x - edge.x) - jump_table.reach(target.y - edge.y);
    const Vec2 end = flight.body.position;
    if (too_high > 0)
        return rejected(target, length_text(too_high) + " too high", target - kUp * too_high);
    // The face of the very ledge that it makes for is no wall in its way.
    const auto wall = flight.wall_bump;
    if (wall && (target.x - wall->x) * way > gait.width && (end.x - wall->x) * way < gait.width) {
        return rejected(gait.chest(*wall) + Vec2{way * gait.width / 2, 0}, "wall in the way");
    }
    if (flight.harm == Harm::Spiked) return rejected(end, "spikes here");
    if (too_far > 0) {
        return rejected(target, length_text(too_far) + " too far", target - Vec2{way * too_far, 0});
    }
    if (flight.reached(gap.to.surface)) return rejected(end, "no room for error");
    if (flight.ending == Ending::Skidded) return rejected(end, "cannot stop here");
    if (flight.landing && end.y < target.y - gait.height) return rejected(end, "floor in the way");
    if (flight.head_bump) return rejected(*flight.head_bump + kUp * gait.height, "head hits here");
    if (wall) return rejected(target, "no way past this edge");
    return flight.landing ? rejected(end, "lands here instead") : rejected(target, "just misses");
}

}  // namespace ledgehound
