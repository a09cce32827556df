#include <iostream>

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
    const Buttons buttons =
        Buttons::toward(random.below(3) - 1).set(Button::Walk, random.chance(0.2));
    for (int ticks = random.below(30); ticks > 0; --ticks) {
        World next = world;
        next.step(buttons);
        const Body& body = next.player().body;
        const bool can_stop = map[link.from].span().inset(0.02).contains(
            stopping_point(body, map.gait()) - map.offset(link.from, next.tick()).x);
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
        const bool landed = follower.arrived() || follower.plan();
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

/// Flies each link three times, or with `mechanisms` each timed link once, on level after level.
/// Returns how many flights had each `Result`.
std::array<int, 4> fly_links(int wanted, bool mechanisms) {
    std::array<int, 4> counts{};
    int seed = sample_size("LEDGEHOUND_SEED", 0);
    for (int flights = 0; flights < wanted;) {
        Random random(++seed);
        const auto stage = stage_of(random_level(random, mechanisms));
        const Graph& graph = stage->role("random").router().graph();
        for (int id = 0; id < std::ssize(graph.links()); ++id) {
            const Link& link = graph.links()[id];
            // One that goes through ground which has yet to crumble is not on offer.
            const bool open = stage->role("random").router().open(link);
            const int starts = !mechanisms ? 3 : link.timed && open ? 1 : 0;
            for (int start = 0; start < starts; ++start) {
                const World world = varied_start(stage, link, random);
                // A body that is put down in the open may be past saving.
                const Spot here =
                    graph.surfaces().locate(world.player().body, world.tick(), link.from);
                if (mechanisms && (here.surface != link.from ||
                                   !graph.surfaces().shelter_of(world.player().body, here)))
                    continue;

                const Result result = fly_link(world, link);
                ++flights;
                ++counts[static_cast<std::size_t>(result)];
                EXPECT_NE(result, Result::Lost) << "seed " << seed << ", link " << id;
                if (result == Result::Recovered)
                    std::cout << "recovered: seed " << seed << ", link " << id << '\n';
            }
        }
    }
    std::cout << counts[0] << " flights landed first time, " << counts[1] << " recovered and "
              << counts[2] << " found no timing, up to seed " << seed << '\n';
    return counts;
}

// LEDGEHOUND_FLIGHTS=100000 gives the figure in docs/navigation.md.
TEST(Flights, EveryBakedLinkLandsFromVariedStartsOnRandomLevels) {
    const auto [first_time, recovered, closed, lost] =
        fly_links(sample_size("LEDGEHOUND_FLIGHTS", 2500), false);
    EXPECT_GE(first_time, 0.999 * (first_time + recovered + closed + lost));
}

TEST(Flights, EveryTimedLinkLandsOrIsFoundClosedOnRandomMovingLevels) {
    const auto [first_time, recovered, closed, lost] =
        fly_links(sample_size("LEDGEHOUND_TIMED_FLIGHTS", 300), true);
    EXPECT_GE(first_time, 0.999 * (first_time + recovered + lost));
    // A link is proven with the other pieces gone, and one may always be in its way.
    EXPECT_LE(closed, 0.05 * first_time);
}

}  // namespace
}  // namespace ledgehound
