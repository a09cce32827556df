// Nothing acts through a solid, and whatever is fast is swept.
#include "support/levels.hpp"

namespace ledgehound {
namespace {

const Buttons kRun{Button::Right};

/// A floor at y = 10 with the player at x = 6. A `post` never moves or strikes.
Level yard(const std::string& more = "", const std::string& pieces = "") {
    return parse_level(R"({"bounds": [0, -30, 60, 50], "player": {"at": [6, 10]},
        "terrain": [{"rect": [0, 10, 60, 0.125]})" +
                       pieces + R"(],
        "archetypes": {"post": {"stationary": true, "navigation": "sensors", "melee": {"reach": 0}},
                       "puller": {"navigation": "sensors", "pull": {"reach": 7}}})" +
                       more + "}");
}

/// Each sort of solid, at each thickness, with its near face at x = 8.
std::vector<std::string> thin_walls() {
    std::vector<std::string> walls;
    for (const char* thickness : {"0.001", "0.125"}) {
        for (const char* sort :
             {"", R"(, "door": {"name": "d"})", R"(, "blink": {"on": 99, "off": 1})",
              R"(, "crumble": {})", R"(, "move": {"by": [[0, 3]], "speed": 60})"}) {
            walls.push_back(std::string(R"(, {"rect": [8, -10, )") + thickness + ", 30]" + sort +
                            "}");
        }
    }
    return walls;
}

/// At the most that a file allows.
Level with_fast_hero(Level level) {
    Movement& movement = level.cast.at("hero").movement;
    movement.dash_speed = 100;
    movement.dash_time = 1;
    movement.max_fall_speed = 200;
    movement.fall_gravity_scale = 20;
    return level;
}

bool any_trigger(const World& world) {
    return world.checkpoint() || world.score().coins > 0 || world.outcome() == Outcome::Won;
}

std::vector<std::string> triggers_at(double x, double y) {
    const std::string at = R"({"at": [)" + std::to_string(x) + ", " + std::to_string(y) + "]}";
    return {R"(, "exit": )" + at, R"(, "pickups": [)" + at + "]",
            R"(, "checkpoints": [)" + at + "]"};
}

TEST(ThroughSolids, ACheckpointUnderTheFloorDoesNotHeal) {
    World world(stage_of({"..............", "..............", "P.^...........", "##############",
                          "..............", "..............", "##############"},
                         R"("checkpoints": [{"at": [9.5, 5.9]}])"));
    run(world, 120, kRun);
    ASSERT_GT(world.player().body.position.x, 11);
    EXPECT_FALSE(world.checkpoint());
    EXPECT_LT(world.player().health, 5);
}

TEST(ThroughSolids, NoTriggerActsThroughAWallOrAFloor) {
    for (const std::string& thing : triggers_at(8.3, 10)) {
        for (const std::string& wall : thin_walls()) {
            World world(stage_of(yard(thing, wall)));
            run(world, 60, kRun);
            EXPECT_FALSE(any_trigger(world)) << thing << wall;
        }
    }
    for (const std::string& thing : triggers_at(9, 10.8)) {
        World world(stage_of(yard(thing)));
        run(world, 60, kRun);
        EXPECT_FALSE(any_trigger(world)) << thing;
    }
}

TEST(ThroughSolids, ATriggerActsThroughWhatIsNoSolid) {
    for (const std::string& thing : triggers_at(8.3, 10)) {
        for (const char* piece :
             {R"(, {"rect": [8, 0, 0.1, 10], "kind": "one_way"})",
              R"(, {"rect": [8, 0, 0.1, 10], "door": {"name": "d", "open": true}})"}) {
            World world(stage_of(yard(thing, piece)));
            EXPECT_TRUE(run_until(world, 60, any_trigger, kRun)) << thing << piece;
        }
    }
}

TEST(ThroughSolids, WhatIsSunkInTheGroundCountsOnlyIfItSticksOut) {
    const std::string ground = R"(, {"rect": [0, 10, 60, 9]})";
    for (const std::string& thing : triggers_at(9, 10.6)) {
        World world(stage_of(yard(thing, ground)));
        EXPECT_TRUE(run_until(world, 60, any_trigger, kRun)) << thing;
    }
    for (const std::string& thing : {triggers_at(9, 10.9)[1], triggers_at(9, 12.6)[2]}) {
        World world(stage_of(yard(thing, ground)));
        EXPECT_FALSE(run_until(world, 60, any_trigger, kRun)) << thing;
    }
}

TEST(ThroughSolids, NoAttackReachesAnEnemyOrALeverBehindAWall) {
    const std::string post = R"(, "enemies": [{"at": [8.5, 10], "archetype": "post"}])";
    const std::string lever = R"(, "levers": [{"at": [8.2, 10], "doors": []}])";
    const auto lands = [](const Level& level, Button button, Tick approach) {
        World world(stage_of(level));
        run(world, approach, kRun);
        world.step({button});
        return run_until(world, 40, [](const World& now) {
            return std::ranges::any_of(now.events(), [](const Event& event) {
                return event.is<events::Hurt, events::Pulled, events::LeverThrown>();
            });
        });
    };
    for (const Button button : {Button::Attack, Button::Throw, Button::Pull}) {
        for (const std::string& target : {post, lever}) {
            EXPECT_TRUE(lands(yard(target), button, 8)) << target;
            for (const std::string& wall : thin_walls()) {
                EXPECT_FALSE(lands(yard(target, wall), button, 0)) << target << wall;
                EXPECT_FALSE(lands(yard(target, wall), button, 30)) << "against " << target << wall;
            }
        }
    }
}

TEST(ThroughSolids, AMissileDoesNotReachDownThroughAShelf) {
    const std::string post = R"(, "enemies": [{"at": [10, 10], "archetype": "post"}])";
    for (const bool shelf : {false, true}) {
        Level level = yard(post, shelf ? R"(, {"rect": [8, 9.3, 4, 0.05]})" : "");
        level.terrain.push_back({Material::Solid, corners({{8, 9.3}, {8.05, 10}})});
        level.cast.at("post").movement.height = 0.6;
        World world(stage_of(level));
        world.step({Button::Throw});
        EXPECT_EQ(happens<events::Hurt>(world, 40), !shelf);
    }
}

TEST(ThroughSolids, ASwingDoesNotCutThroughAWallThatATallEnemyLooksOver) {
    Level level = yard(R"(, "enemies": [{"at": [7.9, 10], "archetype": "post"}])",
                       R"(, {"rect": [7.4, 8, 0.1, 2]})");
    level.cast.at("post").movement.height = 4;
    World world(stage_of(level));
    world.step({Button::Attack});
    EXPECT_FALSE(happens<events::Hurt>(world, 20));
}

TEST(ThroughSolids, APieceThatComesBackBreaksTheMissileInsideIt) {
    Level level = yard(R"(, "enemies": [{"at": [13, 10], "archetype": "post"}])",
                       R"(, {"rect": [8, 5, 3, 5], "blink": {"on": 0.05, "off": 0.25}})");
    World world(stage_of(level));
    world.step({Button::Throw});
    ASSERT_TRUE(happens<events::MissileBroke>(world, 60));
    EXPECT_EQ(world.tick(), 18);
    EXPECT_EQ(world.enemies()[0].health, 3);
}

TEST(ThroughSolids, ATentacleDoesNotPullThroughADoorThatShutBehindItsTip) {
    Level level = yard(R"(, "enemies": [{"at": [12, 10], "archetype": "post"}])",
                       R"(, {"rect": [7, 0, 0.1, 10], "blink": {"on": 0.5, "off": 0.2}})");
    World world(stage_of(level));
    run(world, 30);
    world.step({Button::Pull});
    ASSERT_TRUE(happens<events::MissileBroke>(world, 30));
    EXPECT_GT(world.events().back().at.x, 11) << "its tip got there";
}

TEST(ThroughSolids, ATeleportLandsClearOfWhereASolidWillBe) {
    // The block comes down on the nearest ground during the warning, and rests there.
    World world(stage_of(flat(30, 8), R"("player": {"at": [2, 8]},
        "enemies": [{"archetype": "wraith", "at": [17, 8], "relentless": true}],
        "archetypes": {"wraith": {"teleport": {"warning": 4}}},
        "terrain": [{"rect": [15, -40, 1, 48]},
                    {"rect": [10, -40, 5, 6], "move": {"by": [[0, 42]], "speed": 14, "pause": 4}}])"));
    ASSERT_TRUE(happens<events::TeleportWarned>(world, to_ticks(2)));
    const Vec2 landing = world.enemies().at(0).action->target;
    ASSERT_TRUE(happens<events::Teleported>(world, to_ticks(4) + 1));
    ASSERT_TRUE(world.probe().inside({14.5, 7}, Material::Solid));
    EXPECT_LT(landing.x, 10);
    EXPECT_THAT(world.enemies().at(0).body.position, IsNear(landing, 0.01));
    EXPECT_FALSE(world.probe().overlaps(world.enemies().at(0).box(), Material::Solid));
}

TEST(Sweeps, NoDashOrFallSkipsATrigger) {
    for (int tenth = 0; tenth < 34; ++tenth) {
        for (const std::string& thing : triggers_at(20 + tenth / 10.0, 10)) {
            World world(stage_of(with_fast_hero(yard(thing))));
            EXPECT_TRUE(run_until(world, 30, any_trigger, {Button::Right, Button::Dash})) << thing;
        }
        for (const std::string& thing : triggers_at(6, tenth / 10.0)) {
            Level level = with_fast_hero(yard(thing));
            level.cast.at("hero").movement.height = 0.1;
            World world(stage_of(level), {.start = Vec2{6, -28}});
            EXPECT_TRUE(run_until(world, 60, any_trigger)) << thing;
        }
    }
}

TEST(Sweeps, OfTwoCheckpointsPassedInOneTickTheLaterHolds) {
    for (int tenth = 0; tenth < 17; ++tenth) {
        Level level = with_fast_hero(yard());
        level.checkpoints = {{20 + tenth / 10.0, 10}, {20.7 + tenth / 10.0, 10}};
        World world(stage_of(level));
        run(world, 30, {Button::Right, Button::Dash});
        EXPECT_EQ(world.checkpoint(), 1) << tenth;
    }
}

TEST(Sweeps, ATeleportOrARetryPassesNothing) {
    Level level = yard(R"(, "pickups": [{"at": [8, 10]}], "checkpoints": [{"at": [11, 10]}])",
                       R"(, {"rect": [7, -30, 0.2, 40]}, {"rect": [7, 8.9, 2, 0.2]},
                            {"rect": [8.8, -30, 0.2, 40]})");
    level.cast.at("hero").teleport = {.range = 6, .warning = 0.1};
    const auto stage = stage_of(level);
    const auto& links = stage->role("hero").router().graph().links();
    const auto across = std::ranges::find_if(links, [](const Link& link) {
        return link.kind == LinkKind::Teleport && link.takeoff().x < 7 && link.landing().x > 9;
    });
    ASSERT_NE(across, links.end());
    World world(stage, {.start = across->takeoff()});
    world.step({Button::Teleport});
    ASSERT_TRUE(happens<events::Teleported>(world, 20));
    ASSERT_TRUE(happens<events::CheckpointReached>(world, 60, kRun));
    World again = world.retry();
    run(again, 5);
    EXPECT_EQ(again.score().coins, 0);
}

TEST(Sweeps, AMissileHitsABodyThatDashesThroughIt) {
    for (int tenth = 0; tenth < 20; ++tenth) {
        Level level = with_fast_hero(yard());
        level.cast.at("hero").movement.width = 0.1;
        level.cast.at("turret").ranged.reach = 40;
        level.enemies.push_back({"turret", {30 + tenth / 10.0, 10}, -1, true});
        World world(stage_of(level));
        ASSERT_TRUE(happens<events::Shot>(world, 120));
        run(world, 20);
        EXPECT_TRUE(happens<events::Hurt>(world, 14, {Button::Right, Button::Dash})) << tenth;
    }
}

TEST(Sweeps, AFastThinWallStopsAMissile) {
    for (int tenth = 0; tenth < 13; ++tenth) {
        Level level = yard();
        const double x = 20 + tenth / 10.0;
        level.terrain.push_back(
            {Material::Solid, corners({{x, 5}, {x + 0.01, 9.9}}), Path{{{7 - x, 0}}, 60, 9}});
        World world(stage_of(level));
        world.step({Button::Throw});
        EXPECT_TRUE(happens<events::MissileBroke>(world, 20)) << tenth;
    }
}

TEST(Pulls, AnEnemyPullsThePlayerToItselfFromEitherSideAndThenStrikes) {
    for (const double x : {14.0, 26.0}) {
        Level level = yard();
        level.cast.at("puller").movement.run_speed = 0;
        level.enemies = {{"post", {40, 10}}, {"puller", {x, 10}, 1, true}};
        World world(stage_of(level), {.start = Vec2{20, 10}});
        ASSERT_TRUE(happens<events::Pulled>(world, 60)) << x;
        const Event& event = world.events().back();
        EXPECT_TRUE(event.of_player());
        EXPECT_EQ(event.as<events::Pulled>()->by, 1);
        run(world, 25);
        EXPECT_NEAR(world.player().body.position.x, x + sign(20 - x) * 1.2, 0.05);
        EXPECT_TRUE(happens<events::Hurt>(world, 90));
    }
}

TEST(Pulls, EveryArchetypeThatIsGivenOneUsesIt) {
    for (const char* name : {"grunt", "hound", "brute", "archer", "turret", "wraith", "warden"}) {
        Level level = yard();
        level.cast.at(name).pull.reach = 8;
        level.enemies = {{name, {13, 10}, -1, true}};
        World world(stage_of(level));
        ASSERT_TRUE(happens<events::Pulled>(world, 120)) << name;
        EXPECT_GT(world.player().body.velocity.x, 0) << name;
    }
}

TEST(Pulls, ItEndsInReachHoweverHardTheVictimBrakes) {
    for (const double braking : {20.0, 1000.0, 100'000.0}) {
        Level level = yard(R"(, "enemies": [{"at": [12, 10], "archetype": "puller"}])");
        Archetype& victim = level.cast.at("puller");
        victim.movement.ground_acceleration = braking;
        victim.movement.run_speed = victim.movement.walk_speed = 0;
        victim.pull.reach = victim.melee.reach = 0;
        World world(stage_of(level));
        run(world, 90, {Button::Pull});
        EXPECT_NEAR(world.enemies()[0].body.position.x, 7.2, 0.05) << braking;
    }
}

TEST(Pulls, AnEnemyNeitherPullsThroughAWallNorMovesTheHeavy) {
    const std::string puller =
        R"(, "enemies": [{"at": [11, 10], "archetype": "puller", "relentless": true}])";
    World walled(stage_of(yard(puller, R"(, {"rect": [8, -30, 0.01, 40]})")));
    EXPECT_FALSE(happens<events::Reached>(walled, 180));
    Level level = yard(puller);
    level.cast.at("hero").heavy = true;
    World heavy(stage_of(level));
    EXPECT_FALSE(happens<events::Pulled>(heavy, 180));
}

}  // namespace
}  // namespace ledgehound
