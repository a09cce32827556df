#include "support/chases.hpp"

namespace ledgehound {
namespace {

/// Whether it ends by holding nothing for at least ten seconds.
bool waits_calmly(const ChaseResult& result) {
    const Hold& last = result.track.inputs.back();
    return !result.arrived && last.buttons.empty() && last.ticks > 600;
}

// clang-format off
TEST(Chasing, DropsFiveOntoAPillarOneWideAndStays) {
    EXPECT_THAT(chase({"..........",
                       "g.........",
                       "###.......",
                       "..........",
                       "..........",
                       "..........",
                       "......P...",
                       "......#..."}), ArrivesCleanly());
}

TEST(Chasing, HasNotArrivedAtTheFarLipOfAPitUntilItStands) {
    const ChaseResult result = chase({"........",
                                      "g.....P.",
                                      "###...##"});
    EXPECT_THAT(result, ArrivesCleanly());
    EXPECT_NEAR(result.track.path.back().y, 2, 1e-9);
}

TEST(Chasing, HopsAlongOneTilePerchesWithLittleRoomToRunUp) {
    EXPECT_THAT(chase({"...................P",
                       "g.........#........#",
                       "#....#.........#...."},
                      R"("archetypes": {"grunt": {"movement": {"ground_acceleration": 25}}})"),
                ArrivesCleanly());
}

TEST(Chasing, JumpsWeaklyUnderACeilingOfSpikes) {
    EXPECT_THAT(chase({"############",
                       "^^^^^^^^^^^^",
                       "............",
                       "............",
                       "............",
                       "g..........P",
                       "#####^^#####"}), ArrivesCleanly());
}

TEST(Chasing, TakesOffInTheMiddleOfASurfaceToClimbAShaft) {
    EXPECT_THAT(chase({"P.............",
                       "#######.######",
                       "#######=######",
                       "#######.######",
                       "#######.######",
                       "#######=######",
                       "..............",
                       "g.............",
                       "##############"}), ArrivesCleanly());
}

TEST(Chasing, JumpsFromSlopeToSlope) {
    EXPECT_THAT(chase({"."}, R"("terrain": [{"polygon": [[0, 9], [5, 6], [5, 10], [0, 10]]},
                                             {"polygon": [[9, 5], [14, 9], [14, 10], [9, 10]]}],
                      "player": {"at": [12, 7.4]}, "enemies": [{"at": [1, 8.4]}])"), ArrivesCleanly());
}

TEST(Chasing, FlowsThroughJumpsBackToBackWithoutStopping) {
    const ChaseResult result = chase({"..............................",
                                      "g............................P",
                                      "####...###...###...###...#####"});
    EXPECT_THAT(result, ArrivesCleanly());
    EXPECT_EQ(reversals(result.track.path), 0);
    EXPECT_LT(duration(result.track.inputs), 1.08 * 29 / 6.5 * 60);
}

TEST(Chasing, NeverMissesALandingAtAnyPhaseOfTheSightPolling) {
    World world(stage_of({"......................",
                          "P..............gggggg.",
                          "###...##...##..#######"},
                         R"("archetypes": {"grunt": {"senses": {"sight_range": 30, "chase_range": 30}}})"),
                {.invulnerable = true});
    run(world, 400);
    ASSERT_EQ(world.enemies().size(), 6);
    for (const Enemy& enemy : world.enemies()) {
        EXPECT_LT(enemy.body.position.x, 3.4);
        EXPECT_EQ(enemy.mind.navigator().follower().tally().misses, 0);
    }
}

TEST(Unreachable, PicksOneOfTwoLowLedgesAndWaits) {
    const ChaseResult result = chase({".......P.......",
                                      "......###......",
                                      "...............",
                                      "...............",
                                      "...............",
                                      "...............",
                                      "...............",
                                      "....##...##....",
                                      "g...##...##....",
                                      "###############"});
    EXPECT_TRUE(waits_calmly(result));
    EXPECT_NEAR(result.track.path.back().y, 7, 1e-9);
    EXPECT_EQ(result.tally.flights, 1);
}

TEST(Unreachable, WaitsAtTheLipOfAPitThatItCouldNeverLeave) {
    for (const char* bottom : {"#####............###", "####################"}) {
        const ChaseResult result = chase({"g..................P",
                                          "#####............###",
                                          "#####............###",
                                          "#####............###",
                                          "#####............###",
                                          "#####............###",
                                          bottom});
        EXPECT_TRUE(waits_calmly(result));
        EXPECT_THAT(result.track.path.back(), IsNear(Vec2{5, 1}, 0.4));
    }
}

TEST(Unreachable, DoesNotTwitchDirectlyUnderHer) {
    for (const char* navigation : {"sensors", "graph", "hybrid"}) {
        const ChaseResult result = chase({".....P.....",
                                          "###########",
                                          "...........",
                                          "...........",
                                          "g..........",
                                          "###########"},
            R"("archetypes": {"grunt": {"navigation": ")" + std::string(navigation) + "\"}}");
        EXPECT_TRUE(waits_calmly(result)) << navigation;
        EXPECT_EQ(reversals(result.track.path), 0) << navigation;
        EXPECT_NEAR(result.track.path.back().x, 5.5, 0.3) << navigation;
    }
}

// clang-format on

TEST(Chasing, AWideBodyGoesRightUpToAWall) {
    const auto stage = stage_of({"..........#", "..........#", "P.........#", "###########"});
    EXPECT_THAT(run_chase(stage, {"brute", {2, 3}, {9.75, 3}, 600}), ArrivesCleanly());
}

TEST(Chasing, AFarOffChaserDecidesLessOftenAndStillMakesEveryJumpAtARun) {
    Rows rows = flat(200, 6);
    for (int x = 15; x < 190; x += 17) rows[6].replace(x, 3, "...");
    rows[5][1] = 'g';
    rows[5][198] = 'P';
    World world = hunt(rows);
    Tick undecided = 0;
    while (!caught(world) && world.tick() < 60 * kTicksPerSecond) {
        world.step({});
        if (std::get<Chase>(hunter(world).mind.state()).running.ticks == 0) continue;
        ++undecided;
        ASSERT_GT(distance(hunter(world).body.position, world.player().body.position), 25);
    }
    EXPECT_GT(undecided, world.tick() / 3);
    EXPECT_EQ(hunter(world).mind.navigator().follower().tally().misses, 0);
    EXPECT_LT(to_seconds(world.tick()), 1.05 * 197 / hunter(world).gait().run_speed);
}

}  // namespace
}  // namespace ledgehound
