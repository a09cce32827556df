#include "support/chases.hpp"

namespace ledgehound {
namespace {

// clang-format off
const Rows kTwoBanks{"........................",
                     "........................",
                     "........................",
                     "........................",
                     "..g..........P..........",
                     "########....############"};
// clang-format on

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
    // Each slab clears the gap in its turn, but never both at once. The way round is a long one.
    const ChaseResult result = chase(
        {"......................", "......................", "...g..............P...",
         "..#######...########..", "......................", "......................",
         "##..................##", "......................", "......................",
         "....##....##....##...."},
        R"("terrain": [{"rect": [10.2, -6, 0.6, 9], "move": {"by": [[0, -9]], "speed": 50, "pause": 1}},
                       {"rect": [10.2, -15, 0.6, 9], "move": {"by": [[0, 9]], "speed": 50, "pause": 1}}])");
    EXPECT_TRUE(result.arrived);
    EXPECT_GT(result.tally.refusals, 0);
    EXPECT_NEAR(bounds_of(result.track.path).max.y, 9, 0.01);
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

TEST(Chasing, VaultsTheSpokeOfAWheelThatTurnsAgainstIt) {
    const auto stage =
        stage_of({"..............", "..............", "P............g", "##..........##"},
                 R"("bounds": [0, 0, 14, 9], "terrain": [{"spin": 24, "polygon": [
        [6.6, 1], [7.4, 1], [7.4, 3.6], [10, 3.6], [10, 4.4], [7.4, 4.4], [7.4, 7], [6.6, 7],
        [6.6, 4.4], [4, 4.4], [4, 3.6], [6.6, 3.6]]}])");
    EXPECT_THAT(chase(stage), ArrivesCleanly());
}

TEST(Chasing, IsNotHeldBackByARampThatSlidesThroughItsFloor) {
    const auto stage =
        stage_of({"..............................", "..............................",
                  "g............................P", "##############################"},
                 R"("terrain": [{"polygon": [[8, 3.2], [16, 2.4], [16, 3.6], [8, 3.6]],
        "move": {"by": [[3, 0]], "speed": 2}}])");
    EXPECT_THAT(chase(stage, 400), ArrivesCleanly());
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

TEST(Chasing, KnowsAGapThatAMovingPieceNeverClearsFromOneThatItDoes) {
    const auto with_travel = [](const std::string& rise) {
        return stage_of({"..g..........P..", "######...#######"},
                        R"("terrain": [{"kind": "spikes", "rect": [7, -9, 1, 12],
            "move": {"by": [[0, -)" +
                            rise + R"(]], "speed": 4, "pause": 1}}])");
    };
    EXPECT_THAT(chase(with_travel("8")), ArrivesCleanly());

    const auto barred = with_travel("1");
    EXPECT_THAT(barred->role("grunt").router().graph().links(), testing::IsEmpty());
    const ChaseResult result = chase(barred, 600);
    EXPECT_FALSE(result.arrived);
    EXPECT_EQ(result.tally.refusals, 0);
    EXPECT_EQ(result.track.path[200], result.track.path.back()) << "it waits at the edge";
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

TEST(Chasing, HopsOverABlockThatSlidesAlongItsFloor) {
    const Rows rows{"....................", "....................", "g..................P",
                    "####################"};
    const std::string block =
        R"("terrain": [{"rect": [9, 2, 1, 1], "move": {"by": [[1, 0]], "speed": 0.5}}])";
    EXPECT_TRUE(chase(rows, block).arrived);
    EXPECT_TRUE(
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

TEST(Chasing, JumpsASpikedHurdleFromTheBackOfALongFerry) {
    const auto stage = stage_of(
        {"g......................................P..", "######" + std::string(30, '.') + "######"},
        R"("terrain": [
        {"rect": [6.2, 1, 5, 0.4], "move": {"by": [[24.6, 0]], "speed": 3, "pause": 0.5}},
        {"rect": [20, -0.2, 0.5, 1]}, {"kind": "spikes", "rect": [20, -0.5, 0.5, 0.3]}])");
    EXPECT_THAT(chase(stage, 2400), ArrivesCleanly());
}

TEST(Chasing, RidesToAPlaceThatOnlyAFerryReaches) {
    const auto stage = stage_of({"P", "######"}, R"("terrain": [
        {"rect": [8, 1, 3, 0.4], "move": {"by": [[12, 0]], "speed": 4, "pause": 1}}])");
    EXPECT_THAT(run_chase(stage, {"grunt", {1, 1}, {21.5, 1}, 2400}), ArrivesCleanly());
}

TEST(Chasing, JumpsSpikesThatSlideAlongItsFloor) {
    for (const char* travel : {"2", "8"}) {
        EXPECT_THAT(
            chase(stage_of(
                {"g............................P", std::string(30, '#')},
                std::string(
                    R"("terrain": [{"kind": "spikes", "rect": [10, 0.5, 1, 0.5], "move": {"speed": 2, "by": [[)") +
                    travel + ", 0]]}}]")),
            ArrivesCleanly());
    }
}

TEST(Interruptions, ATargetThatJumpsStraightUpOnToLikeGroundIsFollowedThere) {
    // She leaves one bank and comes down on the other at the same height, with no sideways speed.
    World world = hunt({"..............................", "g.........P...................",
                        "############..################"});
    run(world, 22, {Button::Right, Button::Jump});
    run(world, 8, {Button::Right, Button::Jump});
    run(world, 30, {Button::Jump});
    ASSERT_GT(world.player().body.position.x, 13.7);
    EXPECT_TRUE(
        run_until(world, 400, [](const World& w) { return hunter(w).body.position.x > 13.6; }));
}

}  // namespace
}  // namespace ledgehound
