#include "movement/controller.hpp"
#include "support/levels.hpp"

namespace ledgehound {
namespace {

/// The hero among `terrain`, which is a JSON list without its brackets.
World hero_at(Vec2 feet, const std::string& terrain, const std::string& movement = "") {
    return World(
        stage_of(parse_level(R"({"player": {"at": [0, 0]}, "terrain": [)" + terrain +
                             R"(], "archetypes": {"hero": {"movement": {)" + movement + "}}}}")),
        {.start = feet});
}

Vec2 feet_in(const World& world) {
    return world.player().body.position;
}

bool hurt_in(World world, Tick ticks) {
    return run_until(world, ticks, [](const World& now) { return now.player().health < 5; });
}

std::string moving(const std::string& shape, const std::string& by, double speed) {
    return "{" + shape + R"(, "move": {"pause": 100, "by": [)" + by + R"(], "speed": )" +
           std::to_string(speed) + "}}";
}

const std::string kLongFloor = R"({"rect": [0, 10, 20, 1]}, )";
constexpr std::array kPieceSpeeds{2.0, 9.0, 23.0, 41.0, 60.0};

TEST(Grazes, ARiderWhoseHeadClipsALedgeSlipsAsideAndOneWellUnderItIsCrushed) {
    for (const double speed : kPieceSpeeds) {
        const std::string terrain =
            R"({"rect": [0, 4, 5, 1]}, )" + moving(R"("rect": [4, 10, 5, 0.5])", "[0, -8]", speed);
        for (const double overlap : {0.01, 0.25}) {
            World world = hero_at({5.325 - overlap, 10}, terrain);
            run(world, 260);
            EXPECT_EQ(world.outcome(), Outcome::Playing) << speed;
            EXPECT_THAT(feet_in(world), IsNear(Vec2{5.325, 2}, 0.06)) << speed;
        }
        World under = hero_at({4.9, 10}, terrain);
        run(under, 260);
        EXPECT_EQ(under.outcome(), Outcome::Dead) << speed;
    }
}

TEST(Grazes, ABodyPushedAgainstALowKerbGoesOverIt) {
    for (const double speed : kPieceSpeeds) {
        World world = hero_at({4, 10}, kLongFloor + R"({"rect": [6, 9.9, 14, 1]}, )" +
                                           moving(R"("rect": [0, 6, 2, 3.8])", "[6, 0]", speed));
        run(world, 200);
        EXPECT_EQ(world.outcome(), Outcome::Playing) << speed;
        EXPECT_THAT(feet_in(world), IsNear(Vec2{8.325, 9.9}, 0.01)) << speed;
    }
}

TEST(Crushing, APieceOfAnySizeAndSpeedKillsABodyThatItPinsToAWall) {
    for (const double speed : kPieceSpeeds) {
        for (const char* shape :
             {"[2, 7, 4, 3.5]", "[5.9, 7, 0.001, 3.5]", "[5.9, 9.2, 0.01, 0.01]"}) {
            World world = hero_at({14.675, 10},
                                  kLongFloor + R"({"rect": [15, 0, 3, 10]}, )" +
                                      moving(R"("rect": )" + std::string(shape), "[10, 0]", speed));
            run(world, 300);
            EXPECT_EQ(world.outcome(), Outcome::Dead) << speed << shape;
        }
    }
}

TEST(Crushing, ABlockThatAppearsDoesNotSqueezeABodyThroughAnySortOfWall) {
    for (const char* sort :
         {R"("door": {"name": "gate"})", R"("blink": {"on": 100, "off": 1})", R"("crumble": {})",
          R"("spin": 0.01)", R"("move": {"by": [[0, 1]], "speed": 0.01})"}) {
        World world = hero_at({3, 10}, kLongFloor + R"({"rect": [0, 7, 12, 1]},
            {"rect": [4, 8, 2, 2], "blink": {"on": 0.05, "off": 1.5}},
            {"rect": [6, 8, 0.5, 2], )" + sort +
                                           "}");
        run(world, 5);
        run(world, 180, {Button::Right});
        EXPECT_EQ(world.outcome(), Outcome::Dead) << sort;
        EXPECT_LT(feet_in(world).x, 6) << sort;
    }
}

TEST(Crushing, ABlinkerNearbyIsNoWayOut) {
    World world = hero_at(
        {5, 10}, kLongFloor + moving(R"("rect": [4, 7, 2, 1])", "[0, 2]", 1) +
                     R"(, {"rect": [3, 9, 0.9, 0.2], "blink": {"on": 0.01, "off": 0.01}})" +
                     R"(, {"rect": [3, 9.5, 0.9, 0.2], "blink": {"on": 0.04, "off": 0.01}})");
    run(world, 120);
    EXPECT_EQ(world.outcome(), Outcome::Dead);
}

TEST(FastPieces, AOneWayLiftThatTurnsBackWithinATickStillLifts) {
    World world = hero_at({5, 10}, kLongFloor + R"({"kind": "one_way", "rect": [0, 10.05, 9, 0.2],
        "move": {"by": [[0, -0.5]], "speed": 60}})",
                          R"("max_fall_speed": 1, "step_height": 0)");
    Probe probe = world.probe();
    Body body = world.player().body;
    // It is at its highest half-way through the tick, by when it has taken the body up.
    body.ground.reset();
    body.position.y = 9.9;
    probe.set_tick(1);
    step(body, {}, world.player().gait(), probe);
    EXPECT_LT(body.position.y, 9.7);
}

TEST(FastPieces, ThinSpikesHurtAtEverySpeed) {
    for (const double speed : kPieceSpeeds) {
        const std::string blade =
            moving(R"("kind": "spikes", "rect": [1, 8, 0.01, 2])", "[9, 0]", speed);
        EXPECT_TRUE(hurt_in(hero_at({5.5, 10}, kLongFloor + blade), 200)) << speed;
    }
    // A quarter turn takes under four ticks, and none of them finds it on the body.
    EXPECT_TRUE(hurt_in(hero_at({10, 10}, kLongFloor + R"({"kind": "spikes", "spin": 1440,
        "rect": [0, 0, 20, 0.01]})"),
                        5));
}

TEST(FastPieces, SpikesHurtAtOnceWhenTheyAppearRoundABody) {
    World world = hero_at({2, 10}, kLongFloor + R"({"kind": "spikes", "rect": [4, 5, 9, 6],
        "blink": {"on": 0.02, "off": 1.1}})");
    run(world, 40, {Button::Right});
    run(world, 26);
    EXPECT_EQ(world.player().health, 5);
    EXPECT_TRUE(hurt_in(world, 1));
}

TEST(Placing, ABodyInACornerStaysInItsRoom) {
    const World world =
        hero_at({5.8, 10.1}, kLongFloor + R"({"rect": [6, 0, 1, 10]}, {"rect": [0, 7, 6, 0.2]})");
    EXPECT_THAT(feet_in(world), IsNear(Vec2{5.675, 10}, 0.06));
}

TEST(Placing, AFlatBodyUnderAThinFloorIsNotLiftedOntoIt) {
    const World world = hero_at({5, 8.3}, kLongFloor + R"({"rect": [0, 8, 9, 0.05]})",
                                R"("width": 2, "height": 0.2)");
    EXPECT_EQ(feet_in(world), (Vec2{5, 8.3}));
}

TEST(Presses, AJumpOverALedgeThatIsThenMissedIsAnAirJumpAtOnce) {
    const World start = hero_at(
        {0.5, 10}, R"({"rect": [0, 10, 3, 1]}, {"rect": [5, 10, 1, 1]}, {"rect": [9, 10, 5, 1]})");
    for (Tick wait = 10; wait < 19; ++wait) {
        World world = start;
        run(world, 2, {Button::Right});
        run(world, 26, {Button::Right, Button::Jump});
        run(world, wait, {Button::Right});
        world.step({Button::Right, Button::Jump});
        EXPECT_LT(world.player().body.velocity.y, -10) << wait;
    }
}

TEST(Presses, EveryJumpOnTheWayDownIsAFullJumpOrAnAirJump) {
    // Steering off the pillar, or its vanishing, takes away a landing that the press waited for.
    int full_jumps = 0;
    for (const char* blink : {"", R"(, "blink": {"on": 0.3, "off": 9})"}) {
        const World start =
            hero_at({5.28, 7}, R"({"rect": [0, 30, 9, 1]}, {"rect": [4, 10, 1, 1])" +
                                   std::string(blink) + "}");
        for (Tick wait = 0; wait < 30; ++wait) {
            for (const int way : {0, 1}) {
                World world = start;
                run(world, wait);
                world.step({Button::Jump});
                const auto rises = [](const World& now) {
                    return now.player().body.velocity.y < 0;
                };
                EXPECT_TRUE(run_until(world, 7, rises, Buttons::toward(way)))
                    << wait << blink << way;
                full_jumps += world.player().body.air_jumps;
            }
        }
    }
    EXPECT_GT(full_jumps, 0);
}

}  // namespace
}  // namespace ledgehound
