#include "ai/improvise.hpp"

#include "ai/foresight.hpp"
#include "ai/takeoff.hpp"

namespace ledgehound {
namespace {

constexpr std::size_t kMostLandings = 10;
constexpr double kDeepestLanding = 30;
constexpr double kWorthVaulting = 1;

std::vector<Technique> techniques(const Body& body, const Gait& gait) {
    const Tick apex = to_ticks(gait.time_to_apex);
    std::vector<Technique> all;
    if (!body.grounded()) all.push_back({Launch::WalkOff});
    if (body.grounded() || body.coyote > 0) {
        all.push_back({Launch::Jump, apex + 1});
        all.push_back({Launch::Jump, apex / 3});
        if (gait.air_jumps > 0) all.push_back({Launch::Jump, apex, gait.air_jumps, apex + 1});
    } else if (body.air_jumps > 0) {
        all.push_back({Launch::WalkOff, 0, body.air_jumps, 1});
    }
    if (gait.dash_speed > 0 && !body.dash_spent) {
        Technique dashing = all.back();
        dashing.dash = dashing.last_press(gait) + (dashing.hold + dashing.air_jumps > 0 ? apex : 1);
        all.push_back(dashing);
    }
    return all;
}

std::vector<Spot> landings(const Agent& agent, const SurfaceMap& map) {
    const Gait& gait = agent.gait();
    const Vec2 feet = agent.body.position;
    const double across = 4 * gait.time_to_apex * gait.run_speed + 2;
    const double rise = gait.jump_height * (1 + gait.air_jumps);
    std::vector<std::pair<double, Spot>> near;
    for (const int id :
         map.near({feet - Vec2{across, rise}, feet + Vec2{across, kDeepestLanding}})) {
        const Vec2 local = feet - map.offset(id, agent.now());
        const Spot spot{id, map[id].span().inset(0.5).clamp(local.x)};
        const Vec2 away = map[id].at(spot.x) - local;
        near.emplace_back(std::abs(away.x) + std::abs(away.y) / 2, spot);
    }
    std::ranges::stable_sort(near, {}, [](const auto& entry) { return entry.first; });
    std::vector<Spot> spots;
    for (const auto& entry : std::span(near).first(std::min(near.size(), kMostLandings))) {
        spots.push_back(entry.second);
    }
    return spots;
}

}  // namespace

std::optional<Pilot> vault(const Agent& agent, int from, Spot spot, Tick safe_ticks) {
    const SurfaceMap& map = agent.role.router().surfaces();
    const Vec2 feet = agent.body.position;
    const double x = feet.x - map.offset(from, agent.now()).x;
    const double ahead = map.position(spot, agent.now()).x - feet.x;
    const double away = std::abs(ahead);
    const Tick apex = to_ticks(agent.gait().time_to_apex);
    // Straight for it; up first, to clear what leans over; or after a run-up.
    const std::array<std::pair<Tick, double>, 5> ways{
        {{0, 0}, {apex / 3, 0}, {apex * 2 / 3, 0}, {0, 1.5}, {0, 3}}};
    for (const Technique& technique : techniques(agent.body, agent.gait())) {
        for (const auto& [turn, run_up] : ways) {
            if (run_up + kWorthVaulting > away) continue;
            const double takeoff = x + sign(ahead) * run_up;
            const Pilot pilot({technique, x, takeoff, takeoff, turn, spot.x, 2 * apex}, from,
                              spot.surface);
            const auto flight = rehearsal(agent, pilot);
            if (!flight || std::abs(spot.x - flight->landing.x) > away - kWorthVaulting) continue;
            // Low on a wheel there may be no way off.
            const bool sinks = map.spins(spot.surface) && flight->body.position.y > feet.y + 1;
            if (!sinks && safe_after(agent, *flight, spot.x, safe_ticks)) return pilot;
        }
    }
    return std::nullopt;
}

std::optional<Pilot> improvise(const Agent& agent, Spot last, const Goal& goal) {
    Router& router = agent.role.router();
    const SurfaceMap& map = router.surfaces();
    const Body& body = agent.body;
    const int from = map.locate(body, agent.now(), last.surface).surface;
    const double x = body.position.x - map.offset(from, agent.now()).x;

    std::optional<Pilot> best;
    std::tuple<bool, int, bool, double> best_rank;
    const auto consider = [&](Spot to, const Technique& technique) {
        const Pilot pilot({.technique = technique, .start = x, .takeoff = x, .aim = to.x}, from,
                          to.surface);
        const int hops = router.hops(to.surface, goal.spot);
        // Nothing farther from the goal can beat a safe landing.
        if (best && !std::get<0>(best_rank) && hops > std::get<1>(best_rank)) return;
        const Flight flight =
            rehearse(pilot, body, map, agent.probe,
                     {.spike_clearance = 0, .lowest = lowest_landing(to.surface, map)});
        if (!flight.reached(to.surface)) return;
        const std::tuple rank(!safe_after(agent, flight, flight.landing.x), hops,
                              last && !router.connected(to.surface, last.surface),
                              flight.ticks / 10.0 + distance(flight.body.position, goal.point));
        if (!best || rank < best_rank) {
            best = pilot;
            best_rank = rank;
        }
    };

    // Most falls need nothing done about them.
    const Vec2 coasting{stopping_point(body, agent.gait()), body.position.y};
    if (const Spot below = map.spot_below(coasting, agent.now(), kDeepestLanding);
        below && !body.grounded()) {
        consider(below, {Launch::WalkOff});
        const bool no_setback = !last || below.surface == last.surface;
        if (best && map[below.surface].stable() && no_setback) return best;
    }
    const std::vector<Technique> ways = techniques(body, agent.gait());
    for (const Spot spot : landings(agent, map)) {
        for (const Technique& technique : ways) {
            consider(spot, technique);
            // Over whatever is sweeping the platform, and down on the other side of it.
            if (spot.surface == from) consider({from, map[from].span().middle()}, technique);
        }
    }
    return best;
}

}  // namespace ledgehound
