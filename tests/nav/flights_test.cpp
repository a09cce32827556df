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
    World world(stage, {.enemies = false, .start = map[link.from].at(x)});
    const Buttons buttons =
        Buttons::toward(random.below(3) - 1).set(Button::Walk, random.chance(0.2));
    for (int ticks = random.below(30); ticks > 0; --ticks) {
        World next = world;
        next.step(buttons);
        const Body& body = next.player().body;
        const bool can_stop =
            map[link.from].span().inset(0.02).contains(stopping_point(body, map.gait()));
        if (map.locate(body, next.tick(), link.from).surface != link.from || !can_stop) break;
        world = next;
    }
    return world;
}

enum class Result { FirstTime, Recovered, Lost };

Result fly_link(World world, int id) {
    const Role& role = *world.player().role;
    const SurfaceMap& map = role.router().surfaces();
    const Link& link = role.router().graph().links()[id];
    const Goal goal{link.landing(), {link.to, link.landing_x}};
    Follower follower;
    follower.insist_on(id);
    while (world.tick() < kTimeLimit && world.player().health == role.archetype.health) {
        Probe probe = world.probe();
        const Buttons buttons = follower.follow({role, world.player().body, probe}, goal);
        const Follower::Tally& tally = follower.tally();
        if (follower.arrived() &&
            map.locate(world.player().body, world.tick(), link.to).surface == link.to) {
            const bool clean = tally.flights <= 1 && tally.misses == 0 && tally.refusals == 0;
            return clean ? Result::FirstTime : Result::Recovered;
        }
        world.step(buttons);
    }
    return Result::Lost;
}

// LEDGEHOUND_FLIGHTS=100000 gives the figure in docs/navigation.md.
TEST(Flights, EveryBakedLinkLandsFromVariedStartsOnRandomLevels) {
    const int wanted = sample_size("LEDGEHOUND_FLIGHTS", 2500);
    int flights = 0;
    int first_time = 0;
    int seed = sample_size("LEDGEHOUND_SEED", 0);
    while (flights < wanted) {
        Random random(++seed);
        const auto stage = stage_of(random_level(random));
        const std::vector<Link>& links = stage->role("random").router().graph().links();
        for (int id = 0; id < std::ssize(links); ++id) {
            for (int start = 0; start < 3; ++start, ++flights) {
                const Result result = fly_link(varied_start(stage, links[id], random), id);
                first_time += result == Result::FirstTime ? 1 : 0;
                EXPECT_NE(result, Result::Lost) << "seed " << seed << ", link " << id;
                if (result == Result::Recovered)
                    std::cout << "recovered: seed " << seed << ", link " << id << '\n';
            }
        }
    }
    std::cout << first_time << " of " << flights << " flights landed first time, up to seed "
              << seed << '\n';
    EXPECT_GE(first_time, 0.999 * flights);
}

}  // namespace
}  // namespace ledgehound
