#include <iostream>

#include "replay/state_hash.hpp"
#include "support/chases.hpp"
#include "support/random_level.hpp"

namespace ledgehound {
namespace {

const Follower& follower_of(const World& world) {
    return hunter(world).mind.navigator().follower();
}

/// A floor at y = 10 from x = 0 to 30, with the chaser at its left and the target at its right.
std::shared_ptr<const Stage> hall_with(const std::string& pieces,
                                       const std::string& floor = R"({"rect": [0, 10, 30, 4]})") {
    return stage_of(parse_level(R"({"bounds": [0, -10, 30, 24], "player": {"at": [28, 10]},
        "enemies": [{"at": [2, 10], "relentless": true}], "terrain": [)" +
                                floor + ", " + pieces + "]}"));
}

/// Whenever it sets off, it gets there with no miss, no refusal and no wound.
void expect_crossed(const std::shared_ptr<const Stage>& stage, Tick within) {
    for (int height = 0; height < 180; height += 22) {
        World world(stage, {.drill = Drill{{"grunt", {2, 10.0 - height}, 1, true}, {28, 10}}});
        ASSERT_TRUE(run_until(world, 500, [](const World& now) { return !airborne(now); }));
        EXPECT_TRUE(run_until(world, within, caught)) << height;
        EXPECT_EQ(hunter(world).health, hunter(world).archetype().health) << height;
        EXPECT_EQ(follower_of(world).tally().misses + follower_of(world).tally().refusals, 0)
            << height;
    }
}

const std::string kSweeperTunnel = R"({"rect": [9, -9, 12, 16.6]},
    {"kind": "spikes", "rect": [8, 7.7, 1, 2.3], "move": {"by": [[13, 0]], "speed": 4}})";
const std::string kFloorWithHollow =
    R"({"rect": [0, 10, 14, 4]}, {"rect": [14, 12, 2, 2]}, {"rect": [16, 10, 14, 4]})";

TEST(Timing, HidesInAHollowWhileASweeperPassesOver) {
    const auto stage = hall_with(kSweeperTunnel, kFloorWithHollow);
    expect_crossed(stage, 1000);
    EXPECT_NEAR(bounds_of(chase(stage).track.path).max.y, 12, 0.01);
}

TEST(Timing, APlanThatATickCannotPayToPlayAheadIsTakenOnInTheNext) {
    const auto stage = hall_with(kSweeperTunnel, kFloorWithHollow);
    const Role& role = stage->role("grunt");
    const Switches switches(stage->terrain());
    Probe probe(stage->terrain(), switches, 0);
    const Body body = place_body({5, 10}, role.gait, probe);
    const Goal goal{{28, 10}, role.router().spot_at({28, 10}, 0)};
    ThinkBudget budget;
    // Returns the effort that it spends.
    const auto think = [&](TimedPlanner& planner, int allowance) {
        constexpr int kHorde = 1'000'000;
        budget.begin_tick(kHorde);
        budget.turn_to(0);
        budget.charge(budget.available(false) - allowance);
        planner.seek({role, body, probe, &budget}, goal, {}, {});
        return allowance - budget.available(false);
    };

    TimedPlanner rich;
    const int cost = think(rich, 1'000'000);
    ASSERT_TRUE(rich.plan());

    TimedPlanner poor;
    EXPECT_LT(think(poor, cost - 1), cost - 1);
    EXPECT_FALSE(poor.plan());
    probe.set_tick(1);
    think(poor, cost);
    ASSERT_TRUE(poor.plan());
    EXPECT_EQ(poor.plan()->arrival(), rich.plan()->arrival());
}

TEST(Timing, LeavesAFloorToLetABoulderByAndComesBackToIt) {
    expect_crossed(hall_with(R"({"kind": "one_way", "rect": [14, 7, 3, 0.25]},
        {"rect": [7, 5.2, 2, 4.8], "move": {"by": [[14, 0]], "speed": 3.5}})"),
                   900);
}

TEST(Timing, PausesBetweenCrushersThatAreNeverUpTogether) {
    expect_crossed(hall_with(R"({"rect": [9, -9, 12, 13]},
        {"rect": [10, 4, 3, 3], "move": {"by": [[0, 3]], "speed": 9, "pause": 1.5}},
        {"rect": [14.5, 7, 3, 3], "move": {"by": [[0, -3]], "speed": 9, "pause": 1.5}})"),
                   700);
}

TEST(Timing, PausesOnOneBlinkerUntilTheNextIsBack) {
    expect_crossed(hall_with(R"({"rect": [10, 10, 2, 0.5], "blink": {"on": 5, "off": 1}},
                                {"rect": [15, 10, 2, 0.5], "blink": {"on": 1, "off": 2}})",
                             R"({"rect": [0, 10, 7, 4]}, {"rect": [20, 10, 10, 4]})"),
                   700);
}

TEST(Timing, RunsAgainstABeltThatItOnlyJustOutruns) {
    const ChaseResult result =
        chase(hall_with(R"({"rect": [8, 10, 12, 4], "conveyor": -6}, {"rect": [6, 0, 16, 8]})",
                        R"({"rect": [0, 10, 8, 4]}, {"rect": [20, 10, 10, 4]})"),
              2000);
    EXPECT_THAT(result, ArrivesCleanly());
}

TEST(Timing, PlaysALongPlanAheadInPartsAndKeepsToIt) {
    World world(hall_with(R"({"rect": [8, 10, 12, 4], "conveyor": -6}, {"rect": [6, 0, 16, 8]})",
                          R"({"rect": [0, 10, 8, 4]}, {"rect": [20, 10, 10, 4]})"));
    const auto plan = [&] { return follower_of(world).plan(); };
    ASSERT_TRUE(run_until(world, 200, [&](const World& /*now*/) { return plan() != nullptr; }));
    const Tick end = plan()->end();
    ASSERT_GT(end - world.tick(), 20 * kTicksPerSecond);
    for (; world.tick() < end - kTicksPerSecond; world.step({})) {
        ASSERT_TRUE(plan() && plan()->end() == end) << world.tick();
        ASSERT_LT(plan()->played_to(), world.tick() + 13 * kTicksPerSecond);
        ASSERT_GE(plan()->played_to(), std::min(end, world.tick() + 5 * kTicksPerSecond));
    }
}

const std::string kTallBoulder = R"({"rect": [12, 3, 3, 7], "move": {"by": [[3, 0]], "speed": 2}})";

TEST(Timing, TakesAnotherRouteWhereNoTimingCrossesAFloor) {
    const ChaseResult result = chase(hall_with(kTallBoulder + R"(,
        {"rect": [0, 7, 1.5, 0.3]}, {"rect": [3, 4, 2, 0.3]}, {"rect": [0, 1, 1.5, 0.3]}, {"rect": [3, -2, 20, 0.3]})"));
    EXPECT_TRUE(result.arrived);
    EXPECT_GT(result.tally.refusals, 0);
    EXPECT_LT(bounds_of(result.track.path).min.y, -2);
}

TEST(Timing, WaitsCalmlyInShelterAndSaysWhyWhenThereIsNoOtherRoute) {
    World world(hall_with(kTallBoulder));
    ASSERT_TRUE(run_until(world, 600,
                          [](const World& now) { return !follower_of(now).blockages().empty(); }));
    EXPECT_NEAR(follower_of(world).blockages()[0].at.x, 14.6, 0.5);
    EXPECT_THAT(std::string(follower_of(world).blockages()[0].reason),
                testing::HasSubstr("no timing"));

    run(world, 30);
    EXPECT_EQ(follower_of(world).directions().status, RouteStatus::Partial);
    EXPECT_NEAR(hunter(world).body.position.x, 11.3, 0.3);
    EXPECT_FALSE(
        run_until(world, 900, [](const World& now) { return !hunter(now).buttons.empty(); }));
}

TEST(Timing, StrikesAtAPlayerInASawsPathWithoutBeingCut) {
    World world(
        hall_with(
            R"({"kind": "spikes", "rect": [20, 9, 1, 1], "move": {"by": [[9, 0]], "speed": 3}})"),
        {.invulnerable = true});
    int swings = 0;
    for (Tick tick = 0; tick < 1800; ++tick) {
        world.step({});
        ASSERT_EQ(hunter(world).health, hunter(world).archetype().health) << tick;
        swings += hunter(world).action && hunter(world).action->age == 1 ? 1 : 0;
    }
    EXPECT_GE(swings, 8);
}

TEST(Timing, ACopyOfTheWorldInMidSearchGoesTheSameWay) {
    World world(hall_with(kSweeperTunnel, kFloorWithHollow));
    std::vector<World> copies;
    for (Tick tick = 0; tick < 600; ++tick) {
        if (tick % 7 == 0 && tick < 120) copies.push_back(world);
        world.step({});
    }
    for (World& copy : copies) {
        run(copy, world.tick() - copy.tick());
        EXPECT_EQ(state_hash(copy), state_hash(world));
    }
}

TEST(Timing, ACrowdCrossesCrumblingGroundWithNoLoss) {
    Level level = shipped_stage("mechanisms/crumbling.json")->level();
    level.enemies.resize(20, level.enemies.at(0));
    for (int i = 0; i < 20; ++i) level.enemies[i].at.x = 0.5 + i * 0.15;
    World world(stage_of(level), {.invulnerable = true});
    const auto across = [](const Enemy& enemy) {
        return enemy.body.position.x > 21.5 && enemy.body.grounded();
    };
    EXPECT_TRUE(run_until(
        world, 3600, [&](const World& now) { return std::ranges::all_of(now.enemies(), across); }));
    EXPECT_EQ(world.score().kills, 0);
}

/// From one shelter to another that the graph joins it to. True if it arrives.
bool expect_unhurt_and_never_stuck(const std::shared_ptr<const Stage>& stage, Vec2 from, Vec2 to) {
    World world(stage, {.drill = Drill{{"random", from, 1, true}, to}});
    const auto hurt = [](const World& now) {
        return hunter(now).health < hunter(now).archetype().health;
    };
    const auto there = [&](const World& now) {
        return !airborne(now) && Box::around(to, {0.5, 0.25}).contains(hunter(now).body.position);
    };
    const auto closed = [](const World& now) {
        return follower_of(now).directions().status == RouteStatus::Partial &&
               follower_of(now).arrived();
    };
    EXPECT_TRUE(run_until(
        world, 10800, [&](const World& now) { return hurt(now) || there(now) || closed(now); }));
    EXPECT_FALSE(hurt(world)) << "at tick " << world.tick();
    return there(world);
}

TEST(Timing, OnRandomMovingLevelsAChaserIsNeverHurtAndNeverStuck) {
    int trips = 0;
    int arrivals = 0;
    const int first = sample_size("LEDGEHOUND_SEED", 1);
    for (int seed = first; seed < first + 6 * sample_size("LEDGEHOUND_EFFORT", 1); ++seed) {
        Random random(seed);
        const auto stage = stage_of(random_level(random, true));
        Router& router = stage->role("random").router();
        const SurfaceMap& map = router.surfaces();
        const auto somewhere = [&] {
            const int id = random.below(map.size());
            const Spot spot{id, map[id].span().middle()};
            // On a sliver of a surface, a position does not say which surface is meant.
            return map[id].stable() && map[id].span().size() >= 0.3 && map.shelter_at(spot)
                       ? spot
                       : Spot{};
        };
        for (int trip = 0; trip < 60; ++trip) {
            const Spot from = somewhere();
            const Spot to = somewhere();
            router.observe(Switches(stage->terrain()), 0);
            if (!from || !to || !router.connected(from.surface, to.surface)) continue;
            SCOPED_TRACE("seed " + std::to_string(seed) + ", trip " + std::to_string(trip));
            ++trips;
            arrivals +=
                expect_unhurt_and_never_stuck(stage, map.position(from, 0), map.position(to, 0))
                    ? 1
                    : 0;
        }
    }
    std::cout << arrivals << " of " << trips << " trips arrived, and the rest found no timing\n";
    EXPECT_GE(arrivals, 0.95 * trips);
}

}  // namespace
}  // namespace ledgehound
