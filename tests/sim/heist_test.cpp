#include "analysis/advice.hpp"
#include "analysis/solver.hpp"
#include "support/levels.hpp"
#include "support/replay.hpp"

namespace ledgehound {
namespace {

/// A hall 80 long with its floor at y = 4, the player at 10.5, and an exit at 4.5.
std::shared_ptr<const Stage> hall(const std::string& more) {
    Rows rows = flat(80, 4);
    rows[0] = std::string(80, '#');
    rows[3][10] = 'P';
    const bool own_exit = more.find(R"("exit")") != std::string::npos;
    return stage_of(rows,
                    more + (own_exit ? "" : R"(, "exit": {"at": [4.5, 4], "needs": "relic"})"));
}

std::string door(double x, bool open = false) {
    return R"("terrain": [{"rect": [)" + std::to_string(x) +
           R"(, 1, 1, 3], "door": {"name": "gate", "open": )" + (open ? "true" : "false") + "}}]";
}

const char* const kRelic = R"("pickups": [{"kind": "relic", "at": [30, 4]}])";

void go_to(World& world, double x, Buttons more = {}) {
    const int way = sign(x - world.player().body.position.x);
    run_until(
        world, 1500,
        [&](const World& now) { return (now.player().body.position.x - x) * way >= 0; },
        Buttons::toward(way) | more);
}

void expect_solved_and_clean(const std::shared_ptr<const Stage>& stage) {
    EXPECT_TRUE(replay(stage, solve(stage).value_or(Inputs{}), false).won());
    for (const Advice& advice : advise(stage))
        ADD_FAILURE() << advice.place << ": " << advice.message;
}

TEST(Heist, AnExitThatNeedsTheRelicIsShutUntilItIsCarried) {
    World world(hall(kRelic));
    go_to(world, 2);
    EXPECT_EQ(world.outcome(), Outcome::Playing);
    go_to(world, 30);
    go_to(world, 4.5);
    EXPECT_EQ(world.outcome(), Outcome::Won);
    expect_solved_and_clean(hall(kRelic));
}

TEST(Heist, ARetryKeepsTheRelicAndTheAlarmOnlyIfTheCheckpointDid) {
    World world(hall(std::string(kRelic) +
                     R"(, "alarm": {"doors": ["gate"]}, "checkpoints": [{"at": [20, 4]}], )" +
                     door(50)));
    go_to(world, 30);
    ASSERT_TRUE(world.heist().alarm);
    const World before = world.retry();
    EXPECT_FALSE(before.exit_open() || before.heist().alarm || before.score().taken[0]);
    EXPECT_TRUE(before.switches().present(0, 0));

    go_to(world, 19);
    const World after = world.retry();
    EXPECT_TRUE(after.exit_open() && after.heist().alarm);
    EXPECT_FALSE(after.switches().present(0, 0));
}

TEST(Heist, AKeyOpensItsDoorAsThePlayerComesUpToIt) {
    const auto stage = hall(door(20) + R"(, "pickups": [{"kind": "relic", "at": [30, 4]},
                                                         {"kind": "key", "at": [7, 4], "doors": ["gate"]}])");
    World world(stage);
    run(world, 120, {Button::Right});
    EXPECT_LT(world.player().body.position.x, 20);
    go_to(world, 7);
    EXPECT_TRUE(world.switches().present(0, world.tick()));
    go_to(world, 30);
    EXPECT_EQ(world.score().relics, 1);
    expect_solved_and_clean(stage);
}

TEST(Heist, APlateHoldsItsDoorForAWhileAndGuardsPressItToo) {
    const std::string parts =
        door(24) +
        R"(, "exit": {"at": [30, 4]}, "plates": [{"at": [15, 4], "doors": ["gate"], "hold": 2}])";
    World world(hall(parts));
    go_to(world, 17);
    EXPECT_FALSE(world.switches().present(0, world.tick()));
    run(world, 120);
    EXPECT_TRUE(world.switches().present(0, world.tick()));
    expect_solved_and_clean(hall(parts));

    World guarded(hall(parts + R"(, "enemies": [{"at": [20, 4], "relentless": true}])"));
    EXPECT_TRUE(happens<events::PlateMoved>(guarded, 60));
}

TEST(Heist, APatrolGoesFromPointToPointByTheGraphAndPausesAtEach) {
    for (const char* archetype : {"grunt", "hound"}) {
        World world(hall(
            std::string(R"("terrain": [{"rect": [50, 3, 4, 1]}], "enemies": [{"archetype": ")") +
            archetype +
            R"(", "at": [45, 4], "patrol": [[60, 4], [52, 3], [44, 3.5]], "pause": 2}])"));
        std::vector<long> stops;
        for (int stop = 0; stop < 4; ++stop) {
            const auto idle = [](const World& now) { return now.enemies()[0].mind.is<Idle>(); };
            const Tick began = world.tick();
            ASSERT_TRUE(run_until(world, 200, std::not_fn(idle)));
            EXPECT_EQ(world.tick() - began, stop == 0 ? 1 : 120);
            ASSERT_TRUE(run_until(world, 900, idle));
            stops.push_back(std::lround(world.enemies()[0].body.position.x));
        }
        EXPECT_THAT(stops, testing::ElementsAre(60, 52, 44, 60)) << archetype;
    }
}

TEST(Heist, AGuardRunsToTheBellUnlessItHasBeenCut) {
    for (const bool cut : {false, true}) {
        World world(
            hall(
                R"("bells": [{"at": [12, 4], "range": 40}], "enemies": [{"at": [40, 4], "facing": "left"}])"),
            {.invulnerable = true});
        run(world, 20, Buttons{}.set(Button::Attack, cut));
        go_to(world, 34);
        EXPECT_EQ(happens<events::AlarmRaised>(world, 600), !cut);
    }
}

TEST(Heist, TheAlarmWakesTheGuardsAndCallsOutReservesAsThePlayerNearsThem) {
    World world(
        hall(std::string(kRelic) +
             R"(, "alarm": {}, "enemies": [{"at": [14, 4], "reserve": 8}, {"at": [55, 4]}])"),
        {.invulnerable = true});
    go_to(world, 30);
    run(world, 5);
    ASSERT_EQ(world.enemies().size(), 1);
    EXPECT_TRUE(world.enemies()[0].mind.is<Alert>());
    go_to(world, 21);
    ASSERT_EQ(world.enemies().size(), 2);
    EXPECT_EQ(world.enemies()[0].id, 0);
    EXPECT_TRUE(world.enemies()[0].mind.is<Alert>());
    EXPECT_FALSE(world.score().seen);
}

TEST(Heist, HidingFoolsOnlyAGuardThatWasNotWatching) {
    for (const double post : {30.0, 16.0}) {
        World world(
            hall(R"("hiding_places": [{"at": [10.5, 4]}], "enemies": [{"facing": "left", "at": [)" +
                 std::to_string(post) + R"(, 4], "patrol": [[6, 4], [30, 4]]}])"));
        run(world, 10);
        run(world, 900, {Button::Down});
        EXPECT_EQ(world.score().seen, post < 20);
        EXPECT_EQ(world.player().health < 5, post < 20);
    }
}

TEST(Heist, CheckWarnsOfPartsThatCannotWork) {
    std::vector<std::string> messages;
    for (
        const Advice& advice : advise(hall(
            R"("alarm": {}, "pickups": [{"kind": "key", "at": [7, 4]}], "hiding_places": [{"at": [20, 2]}],
                        "terrain": [{"rect": [40, 1, 1, 3]}], "enemies": [{"at": [30, 4], "patrol": [[50, 4]]}])")))
        messages.push_back(advice.message);
    EXPECT_THAT(messages,
                testing::IsSupersetOf({"the level has no relic", "this key has no doors",
                                       "this is not on the ground",
                                       "nothing raises the alarm: it needs a relic or a bell",
                                       "this enemy cannot get to this point of its patrol"}));
}

TEST(Heist, NeitherAHoundNorAGuardWhoAlwaysKnowsCountsAsSeeing) {
    const auto is_seen_by = [](const std::string& keys) {
        World world(stage_of(flat(40, 4), R"("player": {"at": [10, 4]},
            "enemies": [{"at": [14, 4], "facing": "left", )" +
                                              keys + "}]"));
        run(world, 30);
        EXPECT_TRUE(world.enemies().at(0).mind.sees_quarry());
        return world.score().seen;
    };
    EXPECT_TRUE(is_seen_by(R"("archetype": "grunt")"));
    EXPECT_FALSE(is_seen_by(R"("archetype": "hound")"));
    EXPECT_FALSE(is_seen_by(R"("relentless": true)"));
}

TEST(Heist, TheSolverPressesAPlateAgainWhenAFightOutlastsIt) {
    Rows rows = flat(60, 4);
    rows[0] = std::string(60, '#');
    const auto stage = stage_of(rows, R"("player": {"at": [5, 4]}, "exit": {"at": [50, 4]},
        "terrain": [{"rect": [40, 1, 1, 3], "door": {"name": "gate"}}],
        "plates": [{"at": [10, 4], "doors": ["gate"], "hold": 4}],
        "archetypes": {"veteran": {"base": "grunt", "health": 9}},
        "enemies": [{"archetype": "veteran", "at": [30, 4]}, {"archetype": "veteran", "at": [35, 4]}])");
    EXPECT_TRUE(replay(stage, solve_with_enemies(stage).value_or(Inputs{}), true).won());
}

}  // namespace
}  // namespace ledgehound
