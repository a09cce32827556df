#include "support/levels.hpp"

namespace ledgehound {
namespace {

const Buttons kLeft{Button::Left};
const Buttons kRight{Button::Right};
const Buttons kJump{Button::Jump};
const Buttons kDrop{Button::Down, Button::Jump};

/// A grunt played by hand: one jump, no dash, and plain gravity.
World play(const Rows& rows, const std::string& terrain = "", std::optional<Vec2> start = {}) {
    Level level = level_of(rows, R"("terrain": [)" + terrain + "]");
    level.player.archetype = "grunt";
    return World(stage_of(level), {.start = start});
}

const Body& body(const World& world) {
    return world.player().body;
}

const Gait& gait(const World& world) {
    return world.player().gait();
}

/// The highest that she gets above her start in the next second.
double rise(World& world, Tick hold) {
    const double floor = body(world).position.y;
    double highest = 0;
    for (Tick tick = 0; tick < 60; ++tick) {
        world.step(tick < hold ? kJump : Buttons{});
        highest = std::max(highest, floor - body(world).position.y);
    }
    return highest;
}

void expect_full_speed_on_the_ground(World& world, int way, Tick ticks) {
    run(world, 15, Buttons::toward(way));
    for (Tick tick = 0; tick < ticks; ++tick) {
        const double before = body(world).position.x;
        world.step(Buttons::toward(way));
        ASSERT_TRUE(body(world).grounded()) << "at x " << before;
        ASSERT_NEAR(body(world).position.x - before, way * gait(world).run_speed / 60, 3 * kSlop);
    }
}

TEST(Running, ReachesEachTopSpeedAndBrakesToAStop) {
    World world = play(flat(40, 4), "", Vec2{2, 4});
    world.step(kRight);
    EXPECT_DOUBLE_EQ(body(world).velocity.x, gait(world).ground_acceleration / 60);
    run(world, 10, kRight);
    EXPECT_EQ(body(world).velocity.x, gait(world).run_speed);
    run(world, 10, {Button::Right, Button::Walk});
    EXPECT_EQ(body(world).velocity.x, gait(world).walk_speed);
    run(world, 10, kLeft | kRight);
    EXPECT_EQ(body(world).velocity.x, 0);
}

TEST(Running, TheSidesOfTheLevelAreEndlessWalls) {
    World world = play(flat(4, 1), "", Vec2{2, -300});
    run(world, 60, kRight);
    EXPECT_NEAR(body(world).position.x, 4 - gait(world).width / 2, 1e-9);
}

TEST(Running, LosesNoSpeedOverFortyTouchingBoxes) {
    std::string boxes = R"({"rect": [0.37, 4.61, 1, 1]})";
    for (int i = 1; i < 40; ++i)
        boxes += R"(, {"rect": [)" + std::to_string(i + 0.37) + ", 4.61, 1, 1]}";
    World world = play({"."}, boxes, Vec2{1, 4.61});
    expect_full_speed_on_the_ground(world, 1, 330);
    expect_full_speed_on_the_ground(world, -1, 310);
}

TEST(Falling, SlidesDownAWallOfBoxesAsFastAsThroughAir) {
    std::string boxes = R"({"rect": [0, 40, 9, 1]})";
    for (int i = 0; i < 40; ++i) boxes += R"(, {"rect": [5.37, )" + std::to_string(i) + ", 1, 1]}";
    World sliding = play({"."}, boxes, Vec2{4.9, 2});
    World free = sliding;
    for (Tick tick = 0; tick < 120; ++tick) {
        sliding.step(kRight);
        free.step({});
        ASSERT_NEAR(body(sliding).position.y, body(free).position.y, 1e-9);
        ASSERT_LE(body(free).velocity.y, gait(free).max_fall_speed);
    }
}

TEST(Spawning, JustInsideTheFloorOrAgainstAWallStandsNormally) {
    for (const Vec2 start : {Vec2{3, 2.01}, Vec2{1.375, 2}, Vec2{1.3, 2}}) {
        World world = play({"#.....", "#.....", "######"}, "", start);
        world.step({});
        EXPECT_TRUE(body(world).grounded());
        EXPECT_THAT(body(world).position, IsNear(Vec2{std::max(start.x, 1.375), 2}, 0.05));
        expect_full_speed_on_the_ground(world, 1, 5);
    }
}

TEST(Slopes, FlatRampFlatIsGroundedOnEveryTickBothWays) {
    World world =
        play({"................", "......./###L....", "P...../#####L...", "################"});
    expect_full_speed_on_the_ground(world, 1, 120);
    expect_full_speed_on_the_ground(world, -1, 105);
}

TEST(Slopes, ABodyPlacedOnOneIsLiftedOutAndDoesNotSlide) {
    World world = play({"...", "./#", "###"}, "", Vec2{1.5, 1.5});
    const Vec2 placed = body(world).position;
    EXPECT_THAT(placed, IsNear(Vec2{1.5, 1.5 - gait(world).width / 2}, 1e-6));
    run(world, 120);
    EXPECT_EQ(body(world).position, placed);
}

TEST(Slopes, OneSteeperThanTheLimitIsAWall) {
    World world = play(flat(20, 12), R"({"polygon": [[5, 12], [10, 2], [10, 12]]})", Vec2{2, 12});
    run(world, 60, kRight);
    EXPECT_THAT(body(world).position, IsNear(Vec2{5 - gait(world).width / 2, 12}, 0.01));
    run(world, 90, kRight | kJump);
    EXPECT_NEAR(body(world).position.y, 12, 0.01);
}

TEST(Slopes, ASteepWedgeIsGroundThatCanBeJumpedFrom) {
    World world =
        play({"."}, R"({"polygon": [[0, 0], [2, 8], [4, 0], [4, 9], [0, 9]]})", Vec2{1.5, 0});
    run(world, 90);
    EXPECT_TRUE(body(world).grounded());
    EXPECT_NEAR(rise(world, 60), gait(world).jump_height, 0.01);
}

TEST(Steps, ALowOneIsWalkedOverAndAHighOneIsNot) {
    World world =
        play(flat(30, 4), R"({"rect": [6, 3.85, 3, 1]}, {"rect": [20, 3.6, 3, 1]})", Vec2{1, 4});
    expect_full_speed_on_the_ground(world, 1, 100);
    run(world, 120, kRight);
    EXPECT_NEAR(body(world).position.x, 20 - gait(world).width / 2, 1e-6);
}

TEST(Jumping, AHeldJumpPeaksAtItsHeightOnTimeAndFallsFaster) {
    World world = play(flat(4, 8), "", Vec2{2, 8});
    const Tick apex = to_ticks(gait(world).time_to_apex);
    run(world, apex, kJump);
    EXPECT_NEAR(8 - body(world).position.y, gait(world).jump_height, 1e-9);
    run_until(
        world, 60, [](const World& now) { return body(now).grounded(); }, kJump);
    EXPECT_NEAR(world.tick() - apex, apex / std::sqrt(gait(world).fall_gravity_scale), 1);
    run(world, 20, kJump);
    EXPECT_TRUE(body(world).grounded()) << "a held button is not a second press";
}

TEST(Jumping, HeightFollowsHowLongItIsHeld) {
    World world = play(flat(4, 8), "", Vec2{2, 8});
    double last = 0;
    for (const Tick hold : {1, 5, 10, 20}) {
        const double height = rise(world, hold);
        EXPECT_GT(height, last + 0.3);
        last = height;
    }
}

TEST(Jumping, CoyoteTimeAllowsALateJumpAndThenRunsOut) {
    for (const auto& [late, jumps] : {std::pair{5, true}, {6, false}}) {
        World world = play({"......", "P.....", "##....", "......", "......"});
        run_until(
            world, 60, [](const World& now) { return !body(now).grounded(); }, kRight);
        run(world, late, kRight);
        world.step(kJump);
        EXPECT_EQ(body(world).velocity.y < 0, jumps) << late;
    }
}

TEST(Jumping, APressJustBeforeLandingIsKeptAndAnEarlyOneIsNot) {
    World landed = play(flat(4, 8), "", Vec2{2, 2});
    run_until(landed, 60, [](const World& now) { return body(now).grounded(); });
    for (const auto& [early, jumps] : {std::pair{4, true}, {12, false}}) {
        World world = play(flat(4, 8), "", Vec2{2, 2});
        run(world, landed.tick() - early);
        run(world, early + 2, kJump);
        EXPECT_EQ(body(world).velocity.y < 0, jumps) << early;
    }
}

TEST(Jumping, AHeadThatClipsACornerSlidesPastIt) {
    const Rows rows{"......", "......", "...###", "......", "......", "......", "######"};
    World clipped = play(rows, "", Vec2{2.8, 6});
    EXPECT_NEAR(rise(clipped, 60), gait(clipped).jump_height, 0.01);
    World under = play(rows, "", Vec2{3.2, 6});
    EXPECT_NEAR(rise(under, 60), 3 - gait(under).height, 0.01);
}

TEST(Jumping, TheHeroHasOneAirJumpAndOneDashUntilSheLands) {
    World world(stage_of(flat(60, 20)), {.start = Vec2{2, 20}});
    const auto tap = [&](Buttons buttons) {
        world.step({});
        world.step(buttons);
    };
    run(world, 25, kJump);
    tap(kJump);
    EXPECT_LT(body(world).velocity.y, -10);
    run(world, 20, kJump);
    tap(kJump);
    EXPECT_GT(body(world).velocity.y, 0);

    tap({Button::Dash});
    const Vec2 from = body(world).position;
    run(world, 5);
    EXPECT_THAT(body(world).position,
                IsNear(from + Vec2{5 * gait(world).dash_speed / 60, 0}, 1e-9));
    run(world, 6);
    tap({Button::Dash});
    EXPECT_LE(body(world).velocity.x, gait(world).run_speed);
}

TEST(OneWays, ArePassedGoingUpAndDroppedThroughOneAtATime) {
    World world = play({"...", "...", "===", "===", "...", ".P.", "###"});
    run(world, 60, kDrop);
    EXPECT_NEAR(body(world).position.y, 3, 1e-9) << "on solid ground, down + jump is a jump";
    world.step({});
    run(world, 60, kJump);
    EXPECT_NEAR(body(world).position.y, 2, 1e-9);
    for (const double floor : {3, 6}) {
        world.step({});
        run(world, 40, kDrop);
        EXPECT_NEAR(body(world).position.y, floor, 1e-9);
    }
}

TEST(OneWays, ACurvedOneIsWalkedOverAndDroppedThroughInOnePress) {
    const std::string arch =
        R"({"kind": "one_way", "polygon": [[0, 6], [2, 4.5], [4, 3.6], [7, 3.2], [12, 6]]})";
    World world = play(flat(14, 10), arch, Vec2{0.5, 5.6});
    expect_full_speed_on_the_ground(world, 1, 80);
    run_until(
        world, 120, [](const World& now) { return body(now).position.x < 2.4; }, kLeft);
    run(world, 10);
    run(world, 60, kDrop);
    EXPECT_NEAR(body(world).position.y, 10, 1e-9);
}

TEST(OneWays, WhenThePlayerDropsAnEnemyBesideHerStays) {
    World world(stage_of({"........", "P......g", "========", "........", "........", "########"}));
    run(world, 30, kDrop);
    EXPECT_NEAR(body(world).position.y, 5, 1e-9);
    EXPECT_EQ(world.enemies()[0].body.position.y, 2);
}

TEST(Platforms, CarryARiderEveryWayWithoutABounce) {
    World world = play(flat(30, 20), R"({"rect": [2, 10, 3, 0.5],
        "move": {"by": [[6, -5], [12, 6]], "speed": 9, "pause": 0.1}})",
                       Vec2{3, 10});
    while (world.tick() < 400) {
        world.step({});
        ASSERT_TRUE(body(world).grounded());
        const Vec2 offset = world.terrain().mechanisms()[0].pose(world.tick()).offset;
        ASSERT_THAT(body(world).position, IsNear(Vec2{3, 10} + offset, 1e-6));
    }
}

TEST(Platforms, AJumpKeepsThePlatformsSpeedAndLandsOnItAgain) {
    World world =
        play(flat(40, 20), R"({"rect": [2, 10, 2, 0.5], "move": {"by": [[30, 0]], "speed": 5}})",
             Vec2{3, 10});
    run(world, 10);
    run(world, 60, kJump);
    EXPECT_THAT(body(world).position, IsNear(Vec2{3 + 5 * 70 / 60.0, 10}, 0.15));
}

TEST(Platforms, AHitOnARisingOneWayLiftDoesNotFallThrough) {
    const auto stage =
        stage_of(flat(30, 60), R"("terrain": [{"kind": "one_way", "rect": [0, 55, 30, 0.25],
        "move": {"by": [[0, -50]], "speed": 8}}], "enemies": [{"at": [16, 55], "relentless": true}])");
    World world(stage, {.start = Vec2{15, 55}});
    while (world.tick() < 240) {
        world.step({});
        ASSERT_LE(body(world).position.y, 55 - 8 * to_seconds(world.tick()) + 0.01);
    }
    EXPECT_LT(world.player().health, 5);
}

TEST(Platforms, ASpinningBeamHoldsItsRiderUntilItIsTooSteep) {
    for (const char* kind : {"solid", "one_way"}) {
        World world =
            play(flat(20, 20),
                 R"({"rect": [6, 10, 8, 0.5], "spin": 20, "kind": ")" + std::string(kind) + "\"}",
                 Vec2{8, 10});
        run_until(world, 600, [](const World& now) { return !body(now).grounded(); });
        EXPECT_NEAR(20 * to_seconds(world.tick()), gait(world).max_slope, 2) << kind;
        EXPECT_LT(body(world).position.y, 9) << "the left end rises";
    }
}

TEST(Platforms, AWallThatMovesPushesAndThenCrushes) {
    World world = play(
        flat(10, 4), R"({"rect": [0, 0, 2, 4], "move": {"by": [[8, 0]], "speed": 4}})", Vec2{4, 4});
    run(world, 60);
    EXPECT_NEAR(body(world).position.x, 6 + gait(world).width / 2, 1e-6);
    run(world, 60);
    EXPECT_EQ(world.outcome(), Outcome::Dead);
}

TEST(Platforms, ACrushedEnemyDiesAndIsNotLeftInTheWall) {
    World world(
        stage_of({"..........", "..........", "P......g..", "##########"},
                 R"("terrain": [{"rect": [5, -2, 5, 2], "move": {"by": [[0, 3]], "speed": 6}}])"));
    ASSERT_TRUE(
        run_until(world, 40, [](const World& now) { return now.enemies()[0].mind.is<Death>(); }));
    world.step({});
    EXPECT_TRUE(world.enemies().empty());
}

TEST(Platforms, BlinkingGroundDropsItsRiderAndPushesOutWhoeverIsInIt) {
    World world =
        play(flat(10, 5), R"({"rect": [3, 4, 4, 1], "blink": {"on": 0.5, "off": 1}})", Vec2{5, 4});
    run(world, 80);
    EXPECT_NEAR(body(world).position.y, 5, 1e-9);
    run(world, 25);
    EXPECT_NEAR(body(world).position.y, 4, 1e-9);
    EXPECT_EQ(world.outcome(), Outcome::Playing);
}

TEST(Platforms, CrumblingGroundGoesAfterItIsStoodOnAndComesBack) {
    World world =
        play(flat(10, 8), R"({"rect": [3, 4, 4, 1], "crumble": {"delay": 0.5, "respawn": 1}})",
             Vec2{5, 4});
    run(world, 30);
    EXPECT_TRUE(body(world).grounded());
    run(world, 40);
    EXPECT_NEAR(body(world).position.y, 8, 1e-9);
    EXPECT_FALSE(world.switches().present(0, world.tick()));
    run(world, 30);
    EXPECT_TRUE(world.switches().present(0, world.tick()));
}

}  // namespace
}  // namespace ledgehound
