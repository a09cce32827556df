#include "support/levels.hpp"

namespace ledgehound {
namespace {

const Buttons kRight{Button::Right};

/// The player at 10, facing right, and one relentless enemy.
World duel(const std::string& archetype, double x, const std::string& more = "",
           Rows rows = flat(40, 8)) {
    const std::string enemy = R"("enemies": [{"archetype": ")" + archetype + R"(", "at": [)" +
                              std::to_string(x) + R"(, 8], "facing": "left", "relentless": true}])";
    return World(stage_of(std::move(rows), enemy + more), {.start = Vec2{10, 8}});
}

const Enemy& foe(const World& world) {
    return world.enemies().at(0);
}

TEST(Melee, AGruntClosesInWindsUpAndHitsOnceAtOneMoment) {
    World world = duel("grunt", 16);
    ASSERT_TRUE(happens<events::WoundUp>(world, 120));
    run(world, to_ticks(foe(world).archetype().melee.wind_up) - 2);
    EXPECT_EQ(world.player().health, 5);
    world.step({});
    EXPECT_EQ(world.player().health, 4);
    run(world, 40);
    EXPECT_EQ(world.player().health, 4);
    EXPECT_LT(world.player().body.position.x, 9.5) << "knocked back";
}

TEST(Melee, AWindUpCanBeDodged) {
    World world = duel("grunt", 16);
    ASSERT_TRUE(happens<events::WoundUp>(world, 120));
    ASSERT_TRUE(happens<events::Swung>(world, 60, {Button::Left}));
    EXPECT_EQ(world.player().health, 5);
}

TEST(Melee, AHitCancelsAWindUpUnlessTheEnemyIsHeavy) {
    for (const auto& [archetype, health] : {std::pair{"grunt", 5}, {"brute", 3}}) {
        World world = duel(archetype, 11.4);
        ASSERT_TRUE(happens<events::WoundUp>(world, 10));
        const Tick wind_up = foe(world).action->wind_up;
        run(world, wind_up, {Button::Attack});
        EXPECT_EQ(foe(world).health, foe(world).archetype().health - 1);
        EXPECT_EQ(world.player().health, health) << archetype;
    }
}

TEST(Melee, DoesNotReachBehindOrThroughAWall) {
    World behind = duel("turret", 8.9);
    run(behind, 10, {Button::Attack});
    EXPECT_EQ(foe(behind).health, 3);
    World walled = duel("grunt", 11.2, R"(, "terrain": [{"rect": [10.5, 0, 0.2, 8]}])");
    run(walled, 120, {Button::Attack});
    EXPECT_EQ(foe(walled).health, 3);
    EXPECT_EQ(walled.player().health, 5);
}

TEST(Melee, APressJustBeforeTheSwordIsReadyIsNotLost) {
    World world(stage_of(flat(10, 4)));
    world.step({Button::Attack});
    run(world, 9);
    world.step({Button::Attack});
    EXPECT_TRUE(happens<events::Swung>(world, 15));
}

TEST(Melee, EnoughBlowsKillHerUnlessSheIsInvulnerable) {
    World world = duel("grunt", 12);
    World assisted = world;
    assisted.set_invulnerable(true);
    run(world, 900);
    run(assisted, 900);
    EXPECT_EQ(world.outcome(), Outcome::Dead);
    EXPECT_EQ(assisted.player().health, 5);
}

TEST(Missiles, TheSnakeHurtsAtRangeEvenAHound) {
    World world = duel("hound", 18);
    world.step({Button::Throw});
    ASSERT_TRUE(happens<events::Died>(world, 40));
    EXPECT_GT(foe(world).body.position.x, 12.5);
}

TEST(Missiles, TheTentaclePullsALightEnemyToHerAndNotAHeavyOne) {
    const std::string rooted =
        R"(, "archetypes": {"grunt": {"movement": {"run_speed": 0}}, "brute": {"movement": {"run_speed": 0}}})";
    for (const auto& [archetype, x] : {std::pair{"grunt", 11.3}, {"brute", 16.0}}) {
        World world = duel(archetype, 16, rooted);
        run(world, 45, {Button::Pull});
        EXPECT_NEAR(foe(world).body.position.x, x, 0.4) << archetype;
    }
}

TEST(Cast, ATurretStaysPutAndAimsAtHer) {
    World world(stage_of(flat(30, 8), R"("terrain": [{"kind": "one_way", "rect": [15, 3, 2, 0.2]}],
        "enemies": [{"archetype": "turret", "at": [16, 3]}])"),
                {.start = Vec2{10, 8}});
    ASSERT_TRUE(happens<events::Hurt>(world, 240));
    EXPECT_EQ(foe(world).body.position, (Vec2{16, 3}));
}

TEST(Cast, AnArcherKeepsItsDistance) {
    World world = duel("archer", 12);
    ASSERT_TRUE(happens<events::Shot>(world, 240));
    EXPECT_GE(foe(world).body.position.x - 10, foe(world).archetype().keep_away - 0.1);
}

TEST(Cast, AnArcherWithNoShotClimbsToAPerchThatHasOne) {
    World world = duel(
        "archer", 24,
        R"(, "terrain": [{"rect": [15, 5.5, 1, 2.5]}, {"kind": "one_way", "rect": [17, 4.6, 2, 0.2]}])");
    ASSERT_TRUE(happens<events::Shot>(world, 400));
    EXPECT_LT(foe(world).body.position.y, 5.6);
    EXPECT_TRUE(happens<events::Hurt>(world, 90));
}

// From some place on the ledge, the line to her only just clears its corner.
TEST(Cast, AnArcherTakesNoPerchWhoseShotIsLostInStoppingShort) {
    const auto stage = stage_of(flat(40, 8), R"("terrain": [{"rect": [13, 1, 12, 3]}],
        "enemies": [{"archetype": "archer", "at": [20, 1], "relentless": true}])");
    for (double x = 5; x < 12; x += 0.03) {
        World world(stage, {.start = Vec2{x, 8}});
        EXPECT_TRUE(happens<events::Shot>(world, 600)) << x;
    }
}

TEST(Cast, AWraithTeleportsWithAWarningOnlyWhenNoRouteExists) {
    World open = duel("wraith", 25, R"(, "terrain": [{"rect": [15, 6, 1, 2]}])");
    EXPECT_FALSE(happens<events::TeleportWarned>(open, 300));

    World walled = duel("wraith", 25, R"(, "terrain": [{"rect": [15, -40, 1, 48]}])");
    ASSERT_TRUE(happens<events::TeleportWarned>(walled, 300));
    const Tick warned = walled.tick();
    const Teleport& teleport = foe(walled).archetype().teleport;
    ASSERT_TRUE(happens<events::Teleported>(walled, 120));
    EXPECT_NEAR(walled.tick() - warned, to_ticks(teleport.warning), 1);
    EXPECT_LT(foe(walled).body.position.x, 15);
}

TEST(Cast, ATeleportHasACooldown) {
    World world = duel("wraith", 20, R"(, "archetypes": {"wraith": {"teleport": {"range": 3}}},
        "terrain": [{"rect": [13, -40, 1, 48]}, {"rect": [17, -40, 1, 48]}])");
    ASSERT_TRUE(happens<events::Teleported>(world, 300));
    const Tick first = world.tick();
    ASSERT_TRUE(happens<events::TeleportWarned>(world, 400));
    EXPECT_GE(world.tick() - first, to_ticks(foe(world).archetype().teleport.cooldown));
}

TEST(Rules, SpikesHurtOnlyInTheLowerHalfOfTheirCellAndBounceHer) {
    World world(stage_of({".P.", "...", ".^.", "###"}));
    ASSERT_TRUE(happens<events::Hurt>(world, 60));
    EXPECT_GT(world.player().body.position.y, 2.5);
    EXPECT_EQ(world.player().health, 4);
    EXPECT_LT(world.player().body.velocity.y, 0);
}

TEST(Rules, SpikesHurtABodyThatIsWhollyInsideThem) {
    World world(stage_of({"", "", "", "", "", ".....P", "###########"},
                         R"("terrain": [{"kind": "spikes", "rect": [1, 0, 9, 7]}])"));
    run(world, 30);
    EXPECT_EQ(world.player().health, 4);
}

TEST(Rules, APitKillsAndTheExitWins) {
    World pit(stage_of({".....", "P....", "#...#"}), {.invulnerable = true});
    run(pit, 15, kRight);
    run(pit, 90);
    EXPECT_EQ(pit.outcome(), Outcome::Dead);
    World exit(stage_of({".....", "P...X", "#####"}));
    run(exit, 40, kRight);
    EXPECT_EQ(exit.outcome(), Outcome::Won);
}

TEST(Rules, TheExitIsShutWhileABossLives) {
    World world(stage_of({"...", "X..", "###"},
                         R"("player": {"at": [0.5, 2]}, "archetypes": {"grunt": {"health": 1}},
        "enemies": [{"at": [1.8, 2], "boss": true}])"));
    run(world, 5);
    EXPECT_EQ(world.outcome(), Outcome::Playing);
    run(world, 10, {Button::Attack});
    EXPECT_EQ(world.outcome(), Outcome::Won);
}

TEST(Rules, ARetryStartsAtTheCheckpointWithHerCoinsAndLevers) {
    World world(stage_of({"..............", "P.............", "##########...."}, R"(
        "terrain": [{"rect": [4, -9, 1, 11], "door": {"name": "gate"}}], "levers": [{"at": [1.5, 2], "doors": ["gate"]}],
        "pickups": [{"at": [6, 2]}, {"kind": "heart", "at": [7, 2]}], "checkpoints": [{"at": [8, 2]}])"));
    run(world, 10, {Button::Attack});
    run(world, 200, kRight);
    ASSERT_EQ(world.outcome(), Outcome::Dead);

    const World again = world.retry();
    EXPECT_EQ(again.outcome(), Outcome::Playing);
    EXPECT_EQ(again.player().body.position, (Vec2{8, 2}));
    EXPECT_FALSE(again.switches().present(0, 0));
    EXPECT_EQ(again.score().coins, 1);
    EXPECT_EQ(again.score().deaths, 1);
    EXPECT_FALSE(again.score().taken[1]) << "a heart is left for when she needs it";
}

TEST(Rules, ARetryPutsNoEnemyInsideADoorThatWasShutSince) {
    World world(stage_of({"..............", "P.............", "##############"}, R"(
        "terrain": [{"rect": [9, -1, 4, 3], "door": {"name": "gate", "open": true}}],
        "levers": [{"at": [1.5, 2], "doors": ["gate"]}], "checkpoints": [{"at": [3, 2]}],
        "enemies": [{"at": [11, 2], "relentless": true}])"),
                {.invulnerable = true});
    run(world, 90);
    run(world, 10, {Button::Attack});
    run(world, 40, kRight);
    ASSERT_TRUE(world.lever_thrown(0) && world.checkpoint());

    const World again = world.retry();
    ASSERT_EQ(again.enemies().size(), 1);
    EXPECT_FALSE(again.probe().overlaps(again.enemies()[0].box(), Material::Solid));
}

}  // namespace
}  // namespace ledgehound
