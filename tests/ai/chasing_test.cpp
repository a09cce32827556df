#include "support/levels.hpp"

namespace ledgehound {
namespace {

/// The level's first enemy after a still target where its player stands.
ChaseResult chase(const std::shared_ptr<const Stage>& stage, Tick ticks = 1500) {
    const Spawn& enemy = stage->level().enemies.at(0);
    return run_chase(stage, {enemy.archetype, enemy.at, stage->level().player.at, ticks});
}

ChaseResult chase(const Rows& rows, const std::string& more = "") {
    return chase(stage_of(rows, more));
}

MATCHER(ArrivesCleanly, "arrives with no missed or refused link") {
    *result_listener << "ended at " << testing::PrintToString(arg.track.path.back()) << " after "
                     << arg.tally.misses << " misses and " << arg.tally.refusals << " refusals";
    return arg.arrived && arg.tally.misses == 0 && arg.tally.refusals == 0;
}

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
        EXPECT_EQ(enemy.mind.traveller().follower().tally().misses, 0);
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

const Rows kTwoBanks{"........................",
                     "........................",
                     "........................",
                     "........................",
                     "..g..........P..........",
                     "########....############"};
// clang-format on

World hunt(const Rows& rows, const std::string& more = "") {
    Level level = level_of(rows, more);
    for (Spawn& spawn : level.enemies) spawn.relentless = true;
    return World(stage_of(level), {.invulnerable = true});
}

const Enemy& hunter(const World& world) {
    return world.enemies().at(0);
}

bool airborne(const World& world) {
    return !hunter(world).body.grounded();
}

bool caught(const World& world) {
    return !airborne(world) &&
           distance(hunter(world).body.position, world.player().body.position) < 2;
}

TEST(Interruptions, ATargetThatChangesSurfaceDoesNotTurnItRoundInTheAir) {
    for (Tick lead = 0; lead < 60; lead += 4) {
        World world = hunt(kTwoBanks);
        run(world, lead);
        run(world, 8, {Button::Left});
        run(world, 50, {Button::Left, Button::Jump});
        ASSERT_LT(world.player().body.position.x, 8.3);
        run(world, 200);
        ASSERT_EQ(world.enemies().size(), 1) << lead;
        EXPECT_TRUE(caught(world)) << lead;
    }
}

TEST(Interruptions, ATargetThatKeepsJumpingIsStillReached) {
    World world = hunt(kTwoBanks);
    for (int hop = 0; hop < 5; ++hop) {
        run(world, 45, {Button::Jump});
        world.step({});
    }
    EXPECT_NEAR(hunter(world).body.position.x, world.player().body.position.x, 2);
}

TEST(Interruptions, AHitInMidJumpIsSalvagedAndTheChaseGoesOn) {
    // The hit leaves it over the pit with the low ledge on its far side just in reach.
    Rows rows = kTwoBanks;
    rows.resize(rows.size() + 12, "........................");
    rows.emplace_back("######.......###########");
    World world = hunt(rows, R"("archetypes": {"hero": {"melee": {"reach": 4, "knockback": 1}}})");
    ASSERT_TRUE(
        run_until(world, 200, [](const World& now) { return hunter(now).body.position.x > 11; }));
    ASSERT_TRUE(airborne(world));
    world.step({Button::Left, Button::Walk, Button::Jump, Button::Attack});
    ASSERT_TRUE(
        run_until(world, 10, [](const World& now) { return hunter(now).mind.is<Hitstun>(); }));
    run(world, 300);
    ASSERT_EQ(world.enemies().size(), 1);
    EXPECT_TRUE(hunter(world).body.grounded());
    EXPECT_TRUE(hunter(world).mind.is<Chase>());
}

TEST(Interruptions, GroundThatVanishesIsJumpedFromInCoyoteTime) {
    World world = hunt({"..............", "..............", ".g...........P", "###........###"},
                       R"("terrain": [{"rect": [3, 3, 8, 0.5], "door": {"name": "bridge"}}],
                          "levers": [{"at": [12.5, 3], "doors": ["bridge"]}])");
    ASSERT_TRUE(
        run_until(world, 200, [](const World& now) { return hunter(now).body.position.x > 6.5; }));
    world.step({Button::Left, Button::Walk, Button::Attack});
    run(world, 10);
    ASSERT_FALSE(world.switches().present(0, world.tick()));
    EXPECT_TRUE(run_until(world, 120, caught));
}

TEST(Interruptions, ALinkThatKeepsFailingIsAvoided) {
    // A link across something that moves is worth a wait, but this slab never clears the way.
    const ChaseResult result = chase(
        {"..................", "..................", ".g..............P.", "#######...########",
         "..................", "..................", "......#####......."},
        R"("terrain": [{"rect": [8.2, -6, 0.6, 9], "move": {"by": [[0, 0.2]], "speed": 1}}])");
    EXPECT_TRUE(result.arrived);
    EXPECT_GT(result.tally.refusals, 0);
    EXPECT_NEAR(bounds_of(result.track.path).max.y, 6, 0.01);
}

class ChangingGround : public testing::TestWithParam<const char*> {};

TEST_P(ChangingGround, IsCrossedWhateverItsPhaseWhenTheEnemyGetsThere) {
    const auto stage = shipped_stage("mechanisms/" + std::string(GetParam()) + ".json");
    const Spawn& enemy = stage->level().enemies[0];
    // The longer its first fall, the later it sets off.
    for (int height = 0; height < 200; height += 13) {
        const ChaseResult result =
            run_chase(stage, {"grunt", enemy.at + kUp * height, stage->level().player.at, 2400});
        EXPECT_THAT(result, ArrivesCleanly()) << height;
    }
}

INSTANTIATE_TEST_SUITE_P(Chasing, ChangingGround,
                         testing::Values("ride", "lift", "blinking", "crumbling", "spinner"),
                         [](const auto& level) { return level.param; });

TEST(Chasing, ChangesFromOneMovingPlatformToAnother) {
    EXPECT_THAT(chase(stage_of({"g............................P", "###........................###"},
                               R"("terrain": [
        {"rect": [4, 1, 2, 0.4], "move": {"by": [[7, 0]], "speed": 3}},
        {"rect": [23, 1, 2, 0.4], "move": {"by": [[-7, 2]], "speed": 2.2, "pause": 0.3}}])"),
                      3600),
                ArrivesCleanly());
}

TEST(Chasing, JumpsAPostThatSweepsItsFerry) {
    const auto stage =
        stage_of({"g..................................P", "###..............................###"},
                 R"("terrain": [
        {"rect": [3.5, 1, 4, 0.4], "move": {"by": [[25, 0]], "speed": 3, "pause": 0.5}},
        {"rect": [18, -0.2, 0.5, 1.1]}, {"kind": "spikes", "rect": [18, -0.4, 0.5, 0.2]}])");
    EXPECT_THAT(chase(stage, 2400), ArrivesCleanly());
}

TEST(Chasing, ADoorThatShutsAsItGetsThereDoesNotHoldIt) {
    for (Tick delay = 90; delay < 112; ++delay) {
        World world(shipped_stage("mechanisms/door.json"), {.invulnerable = true});
        run(world, delay);
        world.step({Button::Left, Button::Walk, Button::Attack});
        EXPECT_TRUE(run_until(world, 600, caught)) << delay;
    }
}

TEST(Chasing, AHeavyEnemyClimbsOutOfSpikes) {
    World world =
        hunt({"............", "P...........", "#####....###", "#####^^^^###", "############"},
             R"("enemies": [{"archetype": "warden", "at": [7.5, 3]}])");
    ASSERT_TRUE(run_until(world, 200, caught));
    EXPECT_GE(hunter(world).health, hunter(world).archetype().health - 2);
}

TEST(Chasing, ADashCrossesSpikesWithNoHeadroom) {
    const auto stage =
        stage_of({"############", "............", "g..........P", "#####^^^####", "############"},
                 R"("archetypes": {"grunt": {"base": "warden"}})");
    EXPECT_THAT(chase(stage), ArrivesCleanly());
}

TEST(Chasing, WaitsForACrusherToRise) {
    for (const char* speed : {"2", "3.5", "5"}) {
        EXPECT_THAT(
            chase(
                {"########...#######", "..................", "..................",
                 "g................P", "##################"},
                R"("terrain": [{"rect": [8, -9, 3, 10], "move": {"by": [[0, 3]], "pause": 0.6, "speed": )" +
                    std::string(speed) + "}}]"),
            ArrivesCleanly())
            << speed;
    }
}

TEST(Chasing, TheSecondGuardWaitsForCrumbledGroundToComeBack) {
    World world(shipped_stage("mechanisms/crumbling.json"), {.invulnerable = true});
    run(world, 900);
    ASSERT_EQ(world.enemies().size(), 2);
    for (const Enemy& enemy : world.enemies()) EXPECT_GT(enemy.body.position.x, 21.5);
}

TEST(Chasing, ADoorShutInItsFaceSendsItOverTheTop) {
    World world(shipped_stage("mechanisms/door.json"), {.invulnerable = true});
    run(world, 60);
    world.step({Button::Left, Button::Walk, Button::Attack});
    ASSERT_TRUE(
        run_until(world, 300, [](const World& now) { return hunter(now).body.position.y < 4.01; }));
    EXPECT_TRUE(run_until(world, 300, caught));
}

TEST(Chasing, OnlyHybridHopsOverABlockThatSlidesAlongItsFloor) {
    const Rows rows{"....................", "....................", "g..................P",
                    "####################"};
    const std::string block =
        R"("terrain": [{"rect": [9, 2, 1, 1], "move": {"by": [[1, 0]], "speed": 0.5}}])";
    EXPECT_TRUE(chase(rows, block).arrived);
    EXPECT_FALSE(
        chase(rows, block + R"(, "archetypes": {"grunt": {"navigation": "graph"}})").arrived);
}

TEST(Chasing, TheWardenRoutesWithItsAirJumpAndDash) {
    const auto stage = shipped_stage("mechanisms/double_jump.json");
    const ChaseResult result = chase(stage);
    EXPECT_THAT(result, ArrivesCleanly());
    EXPECT_TRUE(std::ranges::any_of(
        result.track.inputs, [](const Hold& hold) { return hold.buttons.has(Button::Dash); }));
    EXPECT_FALSE(
        run_chase(stage, {"grunt", stage->level().enemies[0].at, stage->level().player.at, 600})
            .arrived);
}

/// The least distance between any two enemies.
double closest_pair(const World& world) {
    double least = 1e9;
    for (const Enemy& a : world.enemies()) {
        for (const Enemy& b : world.enemies()) {
            if (a.id < b.id) least = std::min(least, distance(a.body.position, b.body.position));
        }
    }
    return least;
}

TEST(Crowds, TenChasersSpreadOutOnBothSidesOfHer) {
    World world = hunt({"........................................",
                        "gggggggggg..................P...........", std::string(40, '#')});
    run(world, 600);
    std::vector<double> xs;
    for (const Enemy& enemy : world.enemies()) xs.push_back(enemy.body.position.x);
    std::ranges::sort(xs);
    EXPECT_GT(closest_pair(world), 0.5);
    EXPECT_GE(std::ranges::count_if(xs, [](double x) { return x > 28.5; }), 3);
    EXPECT_LT(xs.back() - xs.front(), 14);
}

TEST(Crowds, ThoseThatCannotReachHerQueueUpAndKeepStill) {
    World world = hunt({"..............................", "gggggg.......................P",
                        "############..............####"});
    run(world, 400);
    const World settled = world;
    run(world, 300);
    EXPECT_GT(closest_pair(world), 0.5);
    EXPECT_TRUE(
        std::ranges::equal(world.enemies(), settled.enemies(), {}, &Enemy::body, &Enemy::body));
}

TEST(Crowds, ThoseThatStartAsOneDoNotRunAsOne) {
    World world =
        hunt(flat(120, 3), R"("enemies": [{"at": [110, 3]}, {"at": [110, 3]}, {"at": [110, 3]}])");
    run(world, 300);
    EXPECT_GT(closest_pair(world), 0.3);
}

TEST(Crowds, TheFrontRankStillStrikesWhenSheIsBackedAgainstAWall) {
    for (const char* archetype : {"grunt", "hound", "brute"}) {
        Level level = level_of({"..........", "..........", "P......g.g", "##########"});
        for (Spawn& spawn : level.enemies) spawn = {archetype, spawn.at, -1, true};
        World world(stage_of(level));
        run(world, 900, {Button::Left});
        EXPECT_EQ(world.outcome(), Outcome::Dead) << archetype;
    }
}

}  // namespace
}  // namespace ledgehound
