#include "support/chases.hpp"

namespace ledgehound {
namespace {

/// Its grunts gain these `movement` keys.
std::string grunts_with(const std::string& movement, const std::string& terrain = "") {
    return R"("archetypes": {"grunt": {"movement": {)" + movement + R"(}}}, "terrain": [)" +
           terrain + "]";
}

std::vector<LinkKind> kinds_on_route(const std::shared_ptr<const Stage>& stage) {
    Router& router = stage->role("grunt").router();
    const Vec2 to = stage->level().player.at;
    const Spot from = router.spot_at(stage->level().enemies.at(0).at, 0);
    std::vector<LinkKind> kinds;
    for (const int id : router.route(from, {to, router.spot_at(to, 0)}).links)
        kinds.push_back(router.graph().links()[id].kind);
    return kinds;
}

bool player_is_hurt(const World& world) {
    return world.player().health < world.player().archetype().health;
}

TEST(ChasingByClimbs, JumpsToALadderInMidAirAndFromThereToAnother) {
    const Rows rows{"..................",  //
                    "................P.",  //
                    "..............H###",  //
                    "..............H...",  //
                    "..............H...",  //
                    ".........H....H...",  //
                    ".........H....H...",  //
                    ".........H........",  //
                    ".........H........",  //
                    ".........H........",  //
                    ".........H........",  //
                    ".........H........",  //
                    "..................",  //
                    "..g...............",  //
                    "#####............."};
    EXPECT_THAT(chase(rows), ArrivesCleanly());
    EXPECT_FALSE(chase(rows, grunts_with(R"("climb_speed": 0)")).arrived);
}

Rows tall_shaft() {
    Rows rows{"...........", "...........", ".........P."};
    rows.insert(rows.end(), 14, "####...####");
    rows.insert(rows.end(), {".......####", ".g.....####", "###########"});
    return rows;
}

TEST(ChasingByClimbs, WallJumpsUpAShaft) {
    const auto stage = stage_of(tall_shaft(), grunts_with(R"("wall_jump": true)"));
    EXPECT_THAT(chase(stage), ArrivesCleanly());
    EXPECT_THAT(kinds_on_route(stage), testing::Contains(LinkKind::WallJump));
    EXPECT_FALSE(chase(tall_shaft()).arrived);
}

TEST(ChasingByClimbs, GrabsALedgeThatIsTooHighOrTooFarForItsFeet) {
    for (const char* ledge : {R"({"rect": [6, 7, 12, 5]})", R"({"rect": [2.5, 7, 15, 0.3]})",
                              R"({"rect": [8.3, 7.5, 9, 1]})"}) {
        Rows rows(13, std::string(18, '.'));
        rows[11][1] = 'g';
        rows[12].replace(0, 5, "#####");
        const bool far = std::string(ledge).find("8.3") != std::string::npos;
        const std::string player =
            far ? R"(, "player": {"at": [14, 7.5]})" : R"(, "player": {"at": [14, 7]})";
        const auto stage = stage_of(rows, grunts_with(R"("ledge_grab": true)", ledge) + player);
        EXPECT_THAT(chase(stage), ArrivesCleanly()) << ledge;
        EXPECT_THAT(kinds_on_route(stage), testing::ElementsAre(LinkKind::LedgeGrab));
        EXPECT_FALSE(chase(rows, grunts_with("", ledge) + player).arrived);
    }
}

TEST(ChasingByClimbs, GoesFromASpringIntoAWallJump) {
    Rows rows{"...........", "...........", ".........P."};
    rows.insert(rows.end(), 8, "####...####");
    rows.insert(rows.end(), 7, "...........");
    rows.insert(rows.end(), {".g.........", "###########"});
    const std::string spring = R"({"rect": [5, 18.6, 1, 0.4], "spring": 10})";
    EXPECT_THAT(chase(rows, grunts_with(R"("wall_jump": true)", spring)), ArrivesCleanly());
    EXPECT_FALSE(chase(rows, grunts_with(R"("wall_jump": true)")).arrived);
    EXPECT_FALSE(chase(rows, grunts_with("", spring)).arrived);
}

TEST(ChasingByClimbs, BouncesFromSpringToSpringOverAPit) {
    Rows rows(10, std::string(28, '.'));
    rows[8][1] = 'g';
    rows[8][26] = 'P';
    rows[9] = "###" + std::string(22, '.') + "###";
    const char* springs =
        R"({"rect": [7, 9, 1.5, 1], "spring": 5}, {"rect": [13, 9, 1.5, 1], "spring": 5},
                             {"rect": [19, 9, 1.5, 1], "spring": 5})";
    EXPECT_THAT(chase(rows, grunts_with("", springs)), ArrivesCleanly());
}

TEST(ChasingByClimbs, CrossesASpringThatLiesInItsFloor) {
    for (const char* spring :
         {R"({"rect": [9, 8, 1, 1], "spring": 5})", R"({"rect": [9, 7.5, 1, 0.5], "spring": 5})"}) {
        Rows rows = flat(20, 8);
        rows[7][1] = 'g';
        rows[7][18] = 'P';
        EXPECT_TRUE(chase(rows, grunts_with("", spring)).arrived) << spring;
    }
}

TEST(ChasingByClimbs, TakesABeltsSpeedOverAGapThatIsTooWideWithoutIt) {
    Rows rows(8, std::string(24, '.'));
    rows[6][1] = 'g';
    rows[6][22] = 'P';
    rows[7] = "###" + std::string(16, '.') + "#####";
    EXPECT_TRUE(chase(rows, grunts_with("", R"({"rect": [3, 7, 7, 1], "conveyor": 6})")).arrived);
    EXPECT_FALSE(chase(rows, grunts_with("", R"({"rect": [3, 7, 7, 1]})")).arrived);
}

TEST(ChasingByClimbs, RunsAgainstABelt) {
    Rows rows(3, std::string(24, '#'));
    rows[1] = ".g....................P.";
    rows.insert(rows.begin() + 1, std::string(24, '.'));
    EXPECT_TRUE(chase(rows, grunts_with("", R"({"rect": [4, 3, 16, 1], "conveyor": -4})")).arrived);
}

const Rows kChasm{"######################",  //
                  "#........##..........#",  //
                  "#........##..........#",  //
                  "#....................#",  //
                  "#....................#",  //
                  "#....................#",  //
                  "#....................#",  //
                  "#..g...............P.#",  //
                  "#####^^^^^^^^^^^^#####",  //
                  "######################"};

TEST(ChasingByClimbs, CrawlsOverAChasmByTheCeiling) {
    EXPECT_THAT(chase(kChasm, grunts_with(R"("crawl_speed": 5)")), ArrivesCleanly());
}

TEST(ChasingByClimbs, JumpsUpToCrawlOnToAFloatingRock) {
    Rows rows = flat(16, 12);
    rows[11][1] = 'g';
    rows[1][8] = 'P';
    const char* rock = R"({"polygon": [[6.5, 2], [10, 2], [11, 5], [8.4, 7.6], [6, 6]]})";
    EXPECT_THAT(chase(rows, grunts_with(R"("crawl_speed": 5)", rock)), ArrivesCleanly());
}

TEST(ChasingByClimbs, ATargetOnALadderIsChasedAndStruckThere) {
    Rows rows(14, "....H.....");
    rows.insert(rows.end(), {"....H....g", "##########"});
    Level level = level_of(rows, R"("player": {"at": [4.5, 5.4]})");
    level.enemies.at(0).relentless = true;
    const auto stage = stage_of(level);
    EXPECT_TRUE(chase(stage).arrived);

    World world(stage);
    world.step({Button::Up});
    ASSERT_TRUE(run_until(world, 400, player_is_hurt));
    EXPECT_TRUE(hunter(world).body.climbing());
    EXPECT_FALSE(world.player().body.climbing());
}

TEST(ChasingByClimbs, ATargetOnAWallIsStruckThereByACrawler) {
    Rows rows(14, "#.........");
    rows.insert(rows.end(), {"#........g", "##########"});
    Level level = level_of(rows, grunts_with(R"("crawl_speed": 5)") +
                                     R"(, "player": {"at": [1.375, 5.4], "archetype": "grunt"})");
    level.enemies.at(0).relentless = true;
    World world(stage_of(level));
    ASSERT_TRUE(world.player().body.climbing());
    EXPECT_TRUE(run_until(world, 400, player_is_hurt));
}

TEST(ChasingByClimbs, HoveringInAShaftIsNoRefugeFromAWallJumper) {
    Level level = level_of(tall_shaft(), grunts_with(R"("wall_jump": true)"));
    level.player = {"grunt", {6.6, 9}};
    level.enemies.at(0).relentless = true;
    World world(stage_of(level));
    while (world.tick() < 1500 && !player_is_hurt(world)) {
        const Body& body = world.player().body;
        const bool jumps =
            body.velocity.y < 0 || (body.position.y > 10 && !body.held.has(Button::Jump));
        world.step(Buttons{Button::Right}.set(Button::Jump, jumps));
        ASSERT_FALSE(world.player().body.grounded());
    }
    EXPECT_TRUE(player_is_hurt(world));
}

TEST(ChasingByClimbs, ASpiderDropsOnItsPreyFromTheCeiling) {
    Rows rows(7, "#..................#");
    rows[0] = rows[6] = std::string(20, '#');
    rows[5][14] = 'P';
    World world(stage_of(rows, R"("enemies": [{"archetype": "spider", "at": [8, 1.8]}])"));
    ASSERT_TRUE(hunter(world).body.climbing());
    ASSERT_TRUE(run_until(world, 900, [](const World& w) { return !hunter(w).body.climbing(); }));
    EXPECT_NEAR(hunter(world).body.position.x, 14.5, 1);
    EXPECT_TRUE(run_until(world, 60, player_is_hurt));
}

TEST(ChasingByClimbs, ASpiderDoesNotCrossTheLevelToReachTheCeiling) {
    Rows rows(9, "#" + std::string(158, '.') + "#");
    rows[0] = rows[8] = std::string(160, '#');
    rows[7][80] = 'P';
    World world(stage_of(
        rows, R"("enemies": [{"archetype": "spider", "at": [70, 8], "relentless": true}])"));
    EXPECT_TRUE(run_until(world, 5 * kTicksPerSecond, player_is_hurt));
}

TEST(ChasingByClimbs, SensorsTakeALadderThatTheyPass) {
    const Rows rows{"..........", "........P.", "....H#####", "....H.....", "....H.....",
                    "....H.....", "....H.....", "g...H.....", "##########"};
    EXPECT_TRUE(chase(rows, R"("archetypes": {"grunt": {"navigation": "sensors"}})").arrived);
}

TEST(Patrols, KeepOffSpringsAndBeltsAndLeaveABeltThatEndsInAPit) {
    for (const char* navigation : {"hybrid", "sensors"}) {
        for (const char* piece :
             {R"({"rect": [9, 9, 1, 1], "spring": 6})", R"({"rect": [9, 9, 7, 1], "conveyor": 3})",
              R"({"rect": [6, 9, 10, 1], "conveyor": 1.8})"}) {
            Rows rows(10, std::string(60, '.'));
            rows[8][7] = 'g';
            rows[8][58] = 'P';
            rows[9] = std::string(16, '#') + std::string(40, '.') + "####";
            World world(stage_of(rows, std::string(R"("archetypes": {"grunt": {"navigation": ")") +
                                           navigation + R"("}}, "terrain": [)" + piece + "]"));
            EXPECT_FALSE(run_until(world, 3000,
                                   [](const World& w) {
                                       return hunter(w).body.sprung > 0 ||
                                              hunter(w).body.position.y > 9.5;
                                   }))
                << navigation << piece;
        }
    }
}

}  // namespace
}  // namespace ledgehound
