// Choosing a place to go, other than to the target.
#include "ai/tactics/tactics.hpp"
#include "nav/route/likely_ways.hpp"

namespace ledgehound {
namespace {

/// A target that is lost in the air is looked for on ground up to this far below, and this steep.
constexpr double kDeepestTrail = 30;
constexpr double kTrailLift = 0.5;
/// A target that was slower than this, in tiles a second, is taken to have stayed where it was.
constexpr double kGoingSomewhere = 1;
/// Cover is sought this far around, at places this far apart, and this far beyond a missile's
/// range.
constexpr double kCoverRange = 14;
constexpr double kCoverSpacing = 1;
constexpr double kOutOfRange = 2;

/// With no graph: straight on, as far as the first wall or drop. A belt or a lift may keep
/// the body moving and get it nowhere.
Vec2 straight_on(const Agent& agent, const Quarry& last_seen, Vec2 feet) {
    Body body = place_body(feet, agent.gait(), agent.probe);
    MovePredictor predictor(body, agent.gait(), agent.probe);
    const double far = std::abs(last_seen.velocity.x) * agent.archetype().tactics.guess;
    for (Tick tick = 0; tick < kLongestTrail && std::abs(body.position.x - feet.x) < far; ++tick) {
        if (predictor.step(Buttons::toward(sign(last_seen.velocity.x))) != Harm::None ||
            !predictor.body().grounded() || predictor.body().position == body.position)
            break;
        body = predictor.body();
    }
    return body.position;
}

/// With some room to spare, as the shooter can step and jump.
bool is_covered(const Agent& agent, Vec2 feet, const Quarry& shooter) {
    if (distance(feet, shooter.feet) > shooter.range + kOutOfRange) return true;
    const Box box = agent.gait().box(feet).grown({kCoverSpacing / 2, -kSpikeClearance});
    return std::ranges::all_of(corners(box), [&](Vec2 corner) {
        return agent.probe.ray(shooter.box.centre(), corner, {Material::Solid}).has_value();
    });
}

}  // namespace

Vec2 ground_below(Vec2 feet, const Box& box, Probe& probe) {
    const Vec2 down{0, std::clamp(probe.terrain().abyss() - feet.y, 0.0, kDeepestTrail)};
    const auto ground = probe.sweep(box, down, {.one_way_lift = kTrailLift});
    return ground ? feet + down * ground->time : feet;
}

Vec2 guess_place(const Agent& agent, const Quarry& last_seen, int searcher) {
    const Archetype& archetype = agent.archetype();
    const Vec2 feet = last_seen.grounded ? last_seen.feet
                                         : ground_below(last_seen.feet, last_seen.box, agent.probe);
    const double speed = std::abs(last_seen.velocity.x);
    if (speed < kGoingSomewhere || archetype.tactics.guess == 0 || archetype.stationary)
        return feet;
    if (archetype.navigation == Navigation::Sensors) return straight_on(agent, last_seen, feet);

    Router& router = agent.router();
    const Spot from = router.spot_at(feet, agent.now());
    if (!from) return feet;
    const std::vector<Way> ways = likely_ways(router, from, sign(last_seen.velocity.x), speed,
                                              archetype.tactics.guess * kTicksPerSecond);
    return ways.empty()
               ? feet
               : agent.map().position(ways[searcher % ways.size()].back().spot, agent.now());
}

std::optional<Vec2> choose_cover(const Agent& agent, const Quarry& shooter) {
    const Archetype& archetype = agent.archetype();
    const Vec2 feet = agent.body.position;
    if (archetype.stationary || (archetype.ranged.exists() && has_shot(agent, feet, shooter)))
        return std::nullopt;
    if (archetype.navigation == Navigation::Sensors)
        return Vec2{shooter.feet.x - way_to(shooter, agent.body) * (shooter.range + kOutOfRange),
                    feet.y};

    Router& router = agent.router();
    const SurfaceMap& map = router.surfaces();
    const Spot here = agent.spot();
    const Spot there =
        router.spot_at(ground_below(shooter.feet, shooter.box, agent.probe), agent.now());
    if (!here || router.hops(here, there) != kNever) return std::nullopt;

    std::optional<Vec2> best;
    const Box range = Box{feet, feet}.grown(kCoverRange);
    for (const int id : map.near(range)) {
        if (!map[id].stable() || map[id].is_hold() || !router.reachable(here.surface)[id]) continue;
        const Span span =
            map[id].within(archetype.movement.width).within({range.min.x, range.max.x});
        for (double x = span.low; x <= span.high; x += kCoverSpacing) {
            const Vec2 place = map[id].at(x);
            if ((!best || distance(place, feet) < distance(*best, feet)) &&
                map.shelter_at({id, x}) && is_covered(agent, place, shooter) &&
                router.connected(id, here.surface))
                best = place;
        }
    }
    return best;
}

std::optional<Vec2> choose_roam(const Agent& agent, Vec2 place, Random& random) {
    Router& router = agent.router();
    const SurfaceMap& map = router.surfaces();
    const Spot spot = map.spot_at(place, agent.now());
    if (!spot) return std::nullopt;

    std::vector<Vec2> options;
    for (const Bundle& bundle : router.graph().leaving(spot.surface)) {
        const Link& link = router.graph().links()[router.graph().nearest_link(spot, bundle.to)];
        if (link.last_resort || !router.open(link) || link.timed || !map[link.to].stable() ||
            map[link.to].is_hold() || !router.in_one_region(link.to, spot.surface)) {
            continue;
        }
        options.push_back(map[link.to].at(map[link.to].span().inset(1).clamp(link.landing_x)));
    }
    if (options.empty()) return std::nullopt;
    return options[random.below(static_cast<int>(options.size()))];
}

}  // namespace ledgehound
