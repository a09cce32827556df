#include "movement/controller.hpp"
#include "support/levels.hpp"

namespace ledgehound {
namespace {

using enum Button;

/// The player is a grunt with these `movement` keys.
World climber(const Rows& rows, const std::string& movement, const std::string& more = "") {
    Level level = level_of(rows, R"("archetypes": {"own": {"movement": {)" + movement + "}}}" +
                                     (more.empty() ? "" : ", " + more));
    level.player.archetype = "own";
    return World(stage_of(level));
}

const Body& body_of(const World& world) {
    return world.player().body;
}

Vec2 feet_of(const World& world) {
    return body_of(world).position;
}

/// The least y that the feet get to.
double peak_of(World& world, Tick ticks, Buttons buttons) {
    double peak = feet_of(world).y;
    for (Tick tick = 0; tick < ticks; ++tick) {
        world.step(buttons);
        peak = std::min(peak, feet_of(world).y);
    }
    return peak;
}

const Rows kLadderRoom{".......",  //
                       ".......",  //
                       "###H###",  //
                       "...H...",  //
                       "...H...",  //
                       "...H...",  //
                       "...H...",  //
                       "..PH...",  //
                       "#######"};

World at_ladder() {
    World world = climber(kLadderRoom, R"("climb_speed": 5)");
    run_until(world, 60, [](const World& w) { return feet_of(w).x > 2.7; }, {Right, Walk});
    run(world, 5);
    return world;
}

TEST(Ladders, ARoughCatchClimbsThroughATightHoleAndStandsOnTop) {
    World world = at_ladder();
    run(world, 36, {Up});
    EXPECT_NEAR(feet_of(world).y, 5, 0.01);
    run(world, 60, {Up});
    EXPECT_TRUE(body_of(world).grounded());
    EXPECT_NEAR(feet_of(world).y, 2, 1e-9);

    run(world, 100, {Down});
    EXPECT_TRUE(body_of(world).grounded());
    EXPECT_NEAR(feet_of(world).y, 8, 1e-9);
}

TEST(Ladders, AClimberHangsStillMovesSidewaysAndStepsOff) {
    World world = at_ladder();
    run(world, 24, {Up});
    const Vec2 hung = feet_of(world);
    run(world, 60);
    EXPECT_EQ(feet_of(world), hung);
    run(world, 2, {Right});
    EXPECT_THAT(feet_of(world), IsNear(hung + Vec2{10.0 / 60, 0}, 1e-9));
    run(world, 50, {Right});
    EXPECT_TRUE(body_of(world).grounded());
}

TEST(Ladders, AJumpLeavesOneEvenWithUpHeldAndDownWithJumpLetsGo) {
    World world = at_ladder();
    run(world, 6, {Up});
    World dropping = world;
    const double before = feet_of(world).y;
    run(world, 10, {Up, Jump});
    EXPECT_LT(feet_of(world).y, before - 2);
    EXPECT_FALSE(body_of(world).climbing());

    run(dropping, 30, {Up});
    run(dropping, 8, {Down, Jump});
    EXPECT_GT(body_of(dropping).velocity.y, 8);
}

TEST(Ladders, OneKeyForUpAndJumpClimbsAtALadder) {
    World world = at_ladder();
    for (int press = 0; press < 2; ++press) {
        run(world, 12, {Up, Jump});
        run(world, 3);
    }
    EXPECT_TRUE(body_of(world).climbing());
    EXPECT_NEAR(feet_of(world).y, 6, 0.01);
}

TEST(Ladders, AFallIsCaughtWithEitherButtonButNotByABodyThatCannotClimb) {
    for (const Button button : {Up, Down}) {
        for (const bool climbs : {true, false}) {
            Level level = level_of(kLadderRoom);
            level.cast.at("hero").movement.climb_speed = climbs ? 5 : 0;
            World world(stage_of(level), {.start = Vec2{3.5, 5}});
            run(world, 5);
            run(world, 2, {button});
            EXPECT_EQ(body_of(world).climbing(), climbs);
        }
    }
}

TEST(Ladders, AHitKnocksAClimberOff) {
    World world = at_ladder();
    run(world, 30, {Up});
    Body body = body_of(world);
    knock(body, {3, 0});
    Probe probe = world.probe();
    for (int tick = 0; tick < 60; ++tick) step(body, {}, world.player().gait(), probe);
    EXPECT_TRUE(body.grounded());
}

TEST(Ladders, AShutDoorStopsAClimberAndAPistonPushesOneOff) {
    World world = climber({"...", ".H.", ".H.", ".H.", ".H.", ".H.", "PH.", "###"}, "",
                          R"("terrain": [{"rect": [0, 2, 3, 0.5], "door": {"name": "hatch"}}])");
    run(world, 10, {Right});
    run(world, 120, {Up});
    EXPECT_NEAR(feet_of(world).y, 4, 0.01);

    World pushed = climber(kLadderRoom, "",
                           R"("terrain": [{"rect": [6, 4, 1, 2], "move": {"by": [[-4, 0]]}}])");
    run(pushed, 8, {Right});
    run(pushed, 30, {Up});
    EXPECT_TRUE(run_until(pushed, 200, [](const World& w) { return body_of(w).grounded(); }));
    EXPECT_TRUE(pushed.player().alive());
}

Rows shaft(int height) {
    Rows rows(3, ".....");
    rows.insert(rows.end(), height, "#...#");
    rows.insert(rows.end(), {"#.P.#", "#####"});
    return rows;
}

TEST(WallJumps, PressingAgainstAWallSlowsAFall) {
    World world = climber(shaft(12), R"("wall_jump": true)");
    run(world, 35, {Right, Jump});
    EXPECT_TRUE(body_of(world).wall.sliding);
    EXPECT_DOUBLE_EQ(body_of(world).velocity.y, world.player().gait().wall_slide_speed);
}

TEST(WallJumps, MereTapsClimbAShaftThreeWide) {
    World world = climber(shaft(12), R"("wall_jump": true)");
    int way = 1;
    run(world, 20, {Right, Jump});
    for (int tick = 0; tick < 600 && feet_of(world).y > 3; ++tick) {
        const bool jumps = body_of(world).wall.sliding && !body_of(world).held.has(Jump);
        world.step(Buttons::toward(way).set(Jump, jumps));
        if (jumps) way = -way;
    }
    EXPECT_LE(feet_of(world).y, 3);
}

TEST(WallJumps, OneWorksALittleOffTheWallAndALittleLate) {
    for (const auto& [late, works] : {std::pair(4, true), {10, true}, {18, false}}) {
        World world = climber(shaft(12), R"("wall_jump": true)");
        run(world, 25, {Right, Jump});
        run(world, late, {Left});
        world.step({Left, Jump});
        EXPECT_EQ(body_of(world).velocity.y < -5, works) << late;
    }
}

TEST(Climbing, TheSidesOfTheLevelGiveNoHold) {
    Rows rows = flat(4, 12);
    rows[11][2] = 'P';
    World world = climber(rows, R"("wall_jump": true, "ledge_grab": true, "crawl_speed": 5)");
    double peak = 12;
    for (int press = 0; press < 12; ++press) {
        peak = std::min(peak, peak_of(world, 25, {Right, Up, Jump}));
        world.step({Right});
    }
    EXPECT_GT(peak, 12 - 3.71);
}

World below_a_ledge(double height) {
    Rows rows = flat(12, 10);
    rows[9][3] = 'P';
    return climber(rows, R"("ledge_grab": true)",
                   R"("terrain": [{"rect": [5, )" + std::to_string(10 - height) + ", 7, " +
                       std::to_string(height) + "]}]");
}

TEST(LedgeGrabs, ALedgeIsCaughtAsHighAsTheTopOfTheBodyGets) {
    for (const double height : {3.9, 4.5, 5.15, 5.4}) {
        World world = below_a_ledge(height);
        run(world, 80, {Right, Jump});
        EXPECT_NEAR(feet_of(world).y, height < 5.2 ? 10 - height : 10, 1e-6) << height;
    }
}

TEST(LedgeGrabs, NoneFiresWhenThePlayerMeansToDrop) {
    World holding_down = below_a_ledge(4.5);
    EXPECT_GT(peak_of(holding_down, 80, {Right, Jump, Down}), 6.2);

    // Off the edge, and at once back against the wall.
    World world = below_a_ledge(4.5);
    run(world, 80, {Right, Jump});
    run_until(world, 200, [](const World& w) { return !body_of(w).grounded(); }, {Left});
    run(world, 60, {Right});
    EXPECT_DOUBLE_EQ(feet_of(world).y, 10);
}

TEST(LedgeGrabs, NoneIsMadeOnToSpikesOrAMovingPiece) {
    for (const char* terrain :
         {R"({"rect": [5, 5.5, 7, 4.5]}, {"kind": "spikes", "rect": [5, 5, 2, 0.5]})",
          R"({"rect": [5, 5.5, 4, 4], "move": {"by": [[0, 0.1]], "speed": 0.1}})"}) {
        Rows rows = flat(12, 10);
        rows[9][3] = 'P';
        World world =
            climber(rows, R"("ledge_grab": true)", std::string(R"("terrain": [)") + terrain + "]");
        EXPECT_GT(peak_of(world, 80, {Right, Jump}), 6.2);
        EXPECT_EQ(world.player().health, 3);
    }
}

TEST(Crawling, OneButtonGoesRoundCornersOfBothKinds) {
    World world = climber({"##########",  //
                           "#...##...#",  //
                           "#...##...#",  //
                           "#........#",  //
                           "#........#",  //
                           "#......P.#",  //
                           "##########"},
                          R"("crawl_speed": 5)");
    ASSERT_TRUE(
        run_until(world, 60, [](const World& w) { return body_of(w).climbing(); }, {Right}));
    while (body_of(world).climbing() && world.tick() < 600) {
        const Vec2 before = feet_of(world);
        world.step({Right});
        EXPECT_LT(distance(before, feet_of(world)), 0.16);
    }
    EXPECT_TRUE(body_of(world).grounded());
    EXPECT_THAT(feet_of(world), IsNear(Vec2{1.375, 6}, 0.01));
}

TEST(Crawling, ACrawlerHangsFromACeilingUntilDownIsPressed) {
    World world =
        climber({"#####", ".....", ".....", ".....", "..P..", "#####"}, R"("crawl_speed": 5)");
    run(world, 30, {Jump, Up});
    run(world, 60);
    EXPECT_THAT(feet_of(world), IsNear(Vec2{2.5, 2.5}, 1e-6));
    run(world, 30, {Down});
    EXPECT_TRUE(body_of(world).grounded());
}

TEST(Crawling, DownGoesOverAnEdgeAndRoundAFreePolygon) {
    Rows rows = flat(12, 12);
    rows[2][5] = 'P';
    World world = climber(
        rows, R"("crawl_speed": 5)",
        R"("terrain": [{"polygon": [[4, 3], [7, 3], [8.3, 5], [6, 4.6], [5.2, 7.1], [3, 4.4]]}])");
    ASSERT_TRUE(
        run_until(world, 90, [](const World& w) { return body_of(w).climbing(); }, {Right, Down}));
    EXPECT_TRUE(run_until(world, 400, [](const World& w) { return !body_of(w).climbing(); },
                          {Right, Down}));
    EXPECT_TRUE(body_of(world).grounded());
    EXPECT_LT(feet_of(world).x, 4.5);
    EXPECT_LT(feet_of(world).y, 4);
}

TEST(Springs, TheThrowIsTheSameWhateverIsHeld) {
    for (const Buttons held : {Buttons{}, Buttons{Jump}, Buttons{Down, Jump}, Buttons{Up}}) {
        Rows rows = flat(5, 12);
        rows[10][2] = 'P';
        World world(stage_of(rows, R"("terrain": [{"rect": [2, 11.5, 1, 0.5], "spring": 7}])"));
        run(world, 3);
        run_until(world, 30, [](const World& w) { return body_of(w).sprung > 0; });
        EXPECT_NEAR(peak_of(world, 60, held), 4.5, 0.02);
    }
}

TEST(Springs, OneThatIsFlushWithTheFloorAndNarrowerThanTheBodyThrowsARunner) {
    Rows rows = flat(20, 12);
    rows[11][1] = 'P';
    World world(stage_of(rows, R"("terrain": [{"rect": [6, 12, 0.2, 0.5], "spring": 5}])"));
    run(world, 25, {Right});
    EXPECT_NEAR(peak_of(world, 60, {Right}), 7, 0.02);
}

TEST(Conveyors, OneCarriesAddsToARunAndToAJump) {
    Rows rows = flat(60, 8);
    rows[6][20] = 'P';
    World world(stage_of(rows, R"("terrain": [{"rect": [5, 7, 50, 1], "conveyor": -3}])"));
    run(world, 60);
    EXPECT_NEAR(feet_of(world).x, 17.5, 1e-6);
    run(world, 30, {Jump});
    EXPECT_NEAR(feet_of(world).x, 16, 1e-6);
    run(world, 60, {Right});
    const double before = feet_of(world).x;
    run(world, 60, {Right});
    EXPECT_NEAR(feet_of(world).x - before, 5.5, 1e-6);
}

TEST(Conveyors, ABodyThatOneHoldsAgainstAWallCanRunAway) {
    World world(stage_of({"........", "......P#", "########"},
                         R"("terrain": [{"rect": [0, 2, 7, 1], "conveyor": 5}])"));
    run(world, 30);
    EXPECT_NEAR(feet_of(world).x, 6.675, 1e-6);
    run(world, 60, {Left});
    EXPECT_LT(feet_of(world).x, 4);
}

}  // namespace
}  // namespace ledgehound
