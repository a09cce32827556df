#include <iostream>
#include <numeric>

#include "support/levels.hpp"
#include "support/random_level.hpp"

namespace ledgehound {
namespace {

constexpr Tick kTimeLimit = 60 * kTicksPerSecond;

/// The player somewhere near the link's start on its surface, in the middle of a random run.
World varied_start(const std::shared_ptr<const Stage>& stage, const Link& link, Random& random) {
    const SurfaceMap& map = stage->role("random").router().surfaces();
    const double x =
        map[link.from].span().inset(0.02).clamp(link.manoeuvre.start + random.between(-4, 4));
    World world(stage, {.enemies = false, .start = map.position({link.from, x}, 0)});
    if (map[link.from].grip == Grip::Ladder) world.step({Button::Up});
    const int vertical = map[link.from].is_hold() ? random.below(3) - 1 : 0;
    const Buttons buttons =
        Buttons::toward(random.below(3) - 1, vertical).set(Button::Walk, random.chance(0.2));
    for (int ticks = random.below(30); ticks > 0; --ticks) {
        World next = world;
        next.step(buttons);
        const Body& body = next.player().body;
        const bool can_stop = body.climbing() || map[link.from].span().inset(0.02).contains(
                                                     stopping_point(body, map.gait()) -
                                                     map.offset(link.from, next.tick()).x);
        if (map.locate(body, next.tick(), link.from).surface != link.from || !can_stop) break;
        world = next;
    }
    return world;
}

enum class Result {
    FirstTime,
    Recovered,
    Closed,  ///< No timing gets there, and it knows so.
    Lost,
};

/// The player's role with a graph of one link, which it must therefore take.
Role role_with_only(const Link& link, const World& world) {
    const Role& role = *world.player().role;
    const auto router = std::make_shared<std::optional<Router>>();
    router->emplace(Graph(role.router().surfaces(), {link}, {}));
    return {role.archetype, world.terrain(), router};
}

Result fly_link(World world, const Link& link) {
    const Role& role = *world.player().role;
    const Role restricted = role_with_only(link, world);
    const SurfaceMap& map = role.router().surfaces();
    const Goal goal{link.landing(), {link.to, link.landing_x}};
    Follower follower;
    bool clean = true;
    while (world.tick() < kTimeLimit && world.player().health == role.archetype.health) {
        Probe probe = world.probe();
        const Body& body = world.player().body;
        const Buttons buttons = follower.follow({clean ? restricted : role, body, probe}, goal);
        const Follower::Tally tally = follower.tally();
        const bool landed = follower.arrived() || follower.plan() || tally.flights > 0;
        if (landed && map.locate(body, world.tick(), link.to).surface == link.to)
            return clean ? Result::FirstTime : Result::Recovered;
        if (!follower.blockages().empty()) return Result::Closed;
        if (clean && (tally.flights > 1 || tally.misses > 0 || tally.refusals > 0)) {
            clean = false;
            follower = {};
        }
        world.step(buttons);
    }
    return Result::Lost;
}

enum class Ground { Fixed, Moving, Climbing };

struct Flown {
    std::array<int, 4> results{};  ///< By `Result`.
    std::map<std::string, int> kinds;

    int total() const { return std::accumulate(results.begin(), results.end(), 0); }
};

bool leaves_a_belt(const Link& link, const SurfaceMap& map) {
    return map.conveyor(link.from) != 0;
}

/// What the link is an example of, beside its kind.
std::string kind_of(const Link& link, const SurfaceMap& map) {
    std::string kind(kLinkKindNames[static_cast<std::size_t>(link.kind)]);
    if (link.kind >= LinkKind::Ladder) return kind;
    if (leaves_a_belt(link, map)) return "from a belt";
    return map[link.from].is_hold() ? "from a hold" : map[link.to].is_hold() ? "to a hold" : kind;
}

int starts_for(const Link& link, Ground ground, const Router& router) {
    if (ground == Ground::Fixed) return 3;
    // One that goes through ground which has yet to crumble is not on offer.
    if (ground == Ground::Moving) return link.timed && router.open(link) ? 1 : 0;
    const std::string kind = kind_of(link, router.surfaces());
    return link.kind >= LinkKind::Ladder || std::ranges::count(kLinkKindNames, kind) == 0 ? 1 : 0;
}

/// Flies the links that `ground` is about, on level after level.
Flown fly_links(int wanted, Ground ground) {
    Flown flown;
    int seed = sample_size("LEDGEHOUND_SEED", 0);
    while (flown.total() < wanted) {
        Random random(++seed);
        Level level = random_level(random, ground == Ground::Moving);
        if (ground == Ground::Climbing) add_climbing(level, random);
        const auto stage = stage_of(std::move(level));
        const Router& router = stage->role("random").router();
        const SurfaceMap& map = router.surfaces();
        for (int id = 0; id < std::ssize(router.graph().links()); ++id) {
            const Link& link = router.graph().links()[id];
            for (int start = starts_for(link, ground, router); start > 0; --start) {
                const World world = varied_start(stage, link, random);
                // A body that is put down in the open may be past saving.
                const Body& body = world.player().body;
                const Spot here = map.locate(body, world.tick(), link.from);
                if (ground != Ground::Fixed &&
                    (here.surface != link.from ||
                     !(map.shelter_of(body, here) || leaves_a_belt(link, map))))
                    continue;

                const Result result = fly_link(world, link);
                ++flown.results[static_cast<std::size_t>(result)];
                ++flown.kinds[kind_of(link, map)];
                EXPECT_NE(result, Result::Lost)
                    << "seed " << seed << ", link " << id << ", " << kind_of(link, map);
                if (result == Result::Recovered ||
                    (result == Result::Closed && ground == Ground::Climbing))
                    std::cout << "not first time: seed " << seed << ", link " << id << ", "
                              << kind_of(link, map) << '\n';
            }
        }
    }
    const auto [first_time, recovered, closed, lost] = flown.results;
    std::cout << first_time << " flights landed first time, " << recovered << " recovered and "
              << closed << " found no timing, up to seed " << seed << ": "
              << testing::PrintToString(flown.kinds) << '\n';
    return flown;
}

// LEDGEHOUND_FLIGHTS=100000 gives the figure in docs/navigation.md.
TEST(Flights, EveryBakedLinkLandsFromVariedStartsOnRandomLevels) {
    const auto [first_time, recovered, closed, lost] =
        fly_links(sample_size("LEDGEHOUND_FLIGHTS", 2500), Ground::Fixed).results;
    EXPECT_GE(first_time, 0.999 * (first_time + recovered + closed + lost));
}

TEST(Flights, EveryTimedLinkLandsOrIsFoundClosedOnRandomMovingLevels) {
    const auto [first_time, recovered, closed, lost] =
        fly_links(sample_size("LEDGEHOUND_TIMED_FLIGHTS", 300), Ground::Moving).results;
    EXPECT_GE(first_time, 0.999 * (first_time + recovered + lost));
    // A link is proven with the other pieces gone, and one may always be in its way.
    EXPECT_LE(closed, 0.05 * first_time);
}

TEST(Flights, EveryKindOfClimbAndReboundLandsOnRandomLevels) {
    const Flown flown = fly_links(sample_size("LEDGEHOUND_CLIMBS", 4000), Ground::Climbing);
    EXPECT_GE(flown.results[static_cast<std::size_t>(Result::FirstTime)], 0.999 * flown.total());
    for (const char* kind : {"ladder", "crawl", "wall_jump", "spring", "ledge_grab", "from a belt",
                             "from a hold", "to a hold"})
        EXPECT_TRUE(flown.kinds.contains(kind)) << kind;
}

}  // namespace
}  // namespace ledgehound
