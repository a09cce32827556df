#include "ai/follow/recovery_jump.hpp"

#include "nav/traversal/free_jump.hpp"

namespace ledgehound {
namespace {

/// An exposed landing will do if the body can stand there this long, which is time to plan.
constexpr Tick kTimeToPlan = 20;
/// Of landings that are otherwise alike, a tile nearer to the goal is worth this many ticks.
constexpr double kTicksPerTile = 10;

/// Less is better.
struct LandingRank {
    bool dangerous = false;
    int hops = 0;
    bool no_way_back = false;
    double cost = 0;

    auto key() const { return std::tuple(dangerous, hops, no_way_back, cost); }
};

}  // namespace

std::optional<Traversal> recovery_jump(const Agent& agent, Spot last, const Goal& goal) {
    Router& router = agent.role.router();
    const SurfaceMap& map = router.surfaces();
    const Body& body = agent.body;
    const double x = body.position.x;

    std::optional<Traversal> best;
    LandingRank best_rank;
    const auto consider = [&](Spot to, const Technique& technique) {
        const int hops = router.hops(to, goal.spot);
        // Nothing farther from the goal can beat a safe landing.
        if (best && !best_rank.dangerous && hops > best_rank.hops) return;

        const Traversal jump(
            JumpExecutor({.technique = technique, .start = x, .takeoff = x, .aim = to.x},
                         kNoSurface, to.surface));
        MovePredictor predictor(body, agent.gait(), agent.probe);
        const Flight flight = jump.predict(predictor, map);
        if (!flight.reached(to.surface)) return;
        const LandingRank rank{
            !map.shelter_of(flight.body, flight.landing) && !predictor.stands_for(kTimeToPlan),
            hops, last && !router.connected(to.surface, last.surface),
            flight.ticks / kTicksPerTile + distance(flight.body.position, goal.point)};
        if (!best || rank.key() < best_rank.key()) {
            best = jump;
            best_rank = rank;
        }
    };

    // Most falls need nothing done about them.
    const Vec2 coasting{stopping_point(body, agent.gait()), body.position.y};
    if (const Spot below = map.spot_below(coasting, agent.now(), kDeepestLanding);
        below && !body.supported()) {
        consider(below, {Launch::WalkOff});
        const bool no_setback = !last || below.surface == last.surface;
        if (best && !best_rank.dangerous && map[below.surface].stable() && no_setback) return best;
    }
    const std::vector<Technique> techniques = free_techniques(body, agent.gait());
    for (const Spot spot : landings_near(body.position, agent.now(), map)) {
        for (const Technique& technique : techniques) consider(spot, technique);
    }
    return best;
}

}  // namespace ledgehound
