#include "ai/lookout.hpp"

#include "ai/foresight.hpp"
#include "ai/improvise.hpp"

namespace ledgehound {
namespace {

constexpr Tick kInterval = 4;
constexpr Tick kLongLook = kTicksPerSecond;

}  // namespace

std::optional<Pilot> Lookout::watch(const Agent& agent, Spot here, Spot bound, const Goal& goal) {
    if (agent.now() < next_look_) return std::nullopt;
    next_look_ = agent.now() + kInterval;
    refuge_.reset();
    const Box near = agent.gait().box(agent.body.position).grown({agent.gait().run_speed, 1});
    if (!agent.probe.has_mechanisms(near)) return std::nullopt;

    const SurfaceMap& map = agent.role.router().surfaces();
    if (map.spins(here.surface) && walk_is_blocked(agent, bound)) {
        if (auto jump = vault(agent, here.surface, bound)) return jump;
    }

    // While nothing changes, one long look does for many short ones.
    const std::uint64_t revision = agent.probe.switches()->revision();
    const bool steady = std::abs(bound.x - bound_x_) < kSlop && revision == revision_;
    if (steady && agent.now() < quiet_until_) return std::nullopt;
    const bool on_lift = map.carrier(here.surface) && !map.spins(here.surface);
    bound_x_ = bound.x;
    revision_ = revision;
    const Tick quiet = safe_for(agent, bound, steady ? (on_lift ? 2 : 1) * kLongLook : 0);
    quiet_until_ = agent.now() + quiet - kInterval - (on_lift ? kLongLook : 0);
    const Span room = map[here.surface].span().inset(0.1);
    // A post that will sweep the deck is jumped well before it pins the body against itself.
    if (on_lift && steady && quiet < kLongLook) {
        for (const int side : {-1, 1}) {
            const Spot end{here.surface, room.inset(0.5).end(side)};
            if (auto jump = vault(agent, here.surface, end, kLongLook)) return jump;
        }
    }
    if (quiet >= 0) return std::nullopt;

    if (!map.carrier(here.surface)) {
        if (auto jump = vault(agent, here.surface, bound)) return jump;
    }
    const double back = bound.x > here.x ? -1 : 1;
    for (const double aside : {0.0, back * 1.5, -back * 1.5, back * 4, -back * 4}) {
        const Spot spot{here.surface, room.clamp(here.x + aside)};
        if (safe_for(agent, spot, 0) < 0) continue;
        refuge_ = spot.x;
        return std::nullopt;
    }
    return improvise(agent, here, goal);
}

}  // namespace ledgehound
