#include "level/data_files.hpp"
#include "support/late_player.hpp"
#include "support/levels.hpp"

namespace ledgehound {
namespace {

using enum Button;

constexpr double kField = 400;
constexpr double kMidfield = 100;

/// On a long floor, `count` relentless enemies from `first` tiles right of the player on.
World field(const std::string& archetype, int count, double first, double spacing,
            const std::string& more = "", Difficulty difficulty = Difficulty::Normal) {
    Level level = level_of(flat(kField, 10), more);
    level.player.at = {kMidfield, 10};
    for (int i = 0; i < count; ++i)
        level.enemies.push_back(
            {archetype, {kMidfield + first + i * spacing, 10}, first > 0 ? -1 : 1, true});
    return World(stage_of(level), {.difficulty = difficulty});
}

int health_lost(const World& world) {
    return world.player().archetype().health - world.player().health;
}

bool all_dead(const World& world) {
    return std::ranges::none_of(world.enemies(), &Enemy::alive);
}

bool got_past(const World& world) {
    return world.player().body.position.x > kField - 50;
}

template <typename Play, typename Done>
World played(World world, Play play, Done done, Tick limit = 90 * kTicksPerSecond) {
    while (world.tick() < limit && world.outcome() == Outcome::Playing && !done(world))
        world.step(play(world));
    return world;
}

auto holding(Buttons held, Buttons mashed = {}) {
    return [=](const World& world) { return world.tick() % 6 < 3 ? held | mashed : held; };
}

/// Where the first of a crowd starts, and how far apart they are.
constexpr auto kFormations =
    std::to_array<std::pair<double, double>>({{8, 1}, {12, 2}, {10, 4}, {20, 0.3}, {15, 8}});

TEST(Careless, RunningStraightThroughSixteenCostsThreeHealth) {
    for (const char* archetype : {"grunt", "hound", "warden"}) {
        for (const auto& [first, spacing] : kFormations) {
            EXPECT_GE(health_lost(
                          played(field(archetype, 16, first, spacing), holding({Right}), got_past)),
                      3)
                << archetype << " from " << first << " by " << spacing;
        }
    }
}

TEST(Careless, SoDoesHoppingDashingOrSlashingThroughThem) {
    for (const char* archetype : {"grunt", "hound", "warden"}) {
        for (const Buttons mashed :
             {Buttons{Jump}, Buttons{Dash}, Buttons{Attack}, Buttons{Jump, Dash, Attack}}) {
            int lost = 0;
            for (const auto& [first, spacing] : kFormations)
                lost += health_lost(played(field(archetype, 16, first, spacing),
                                           holding({Right}, mashed), got_past));
            EXPECT_GE(lost, 2 * std::ssize(kFormations))
                << archetype << testing::PrintToString(mashed.names());
        }
    }
}

TEST(Careless, HoundsBiteARunnerFromBehind) {
    for (const double behind : {-3, -6, -10})
        EXPECT_GE(health_lost(played(field("hound", 6, behind, -1), holding({Right}), got_past)), 2)
            << behind;
}

TEST(Careless, MashingInPlaceAtTenGruntsCostsThreeHealthAndAtOneAtMostOne) {
    for (const auto& [first, spacing] : kFormations) {
        EXPECT_GE(health_lost(
                      played(field("grunt", 10, first, spacing), holding({}, {Attack}), all_dead)),
                  3)
            << first;
        const World duel = played(field("grunt", 1, first, 0), holding({}, {Attack}), all_dead);
        EXPECT_TRUE(all_dead(duel));
        EXPECT_LE(health_lost(duel), 1);
    }
}

TEST(Careless, NoRhythmOfHopsMakesAMasherSafe) {
    for (const auto& [first, spacing] : kFormations) {
        const World world = field("grunt", 10, first, spacing);
        EXPECT_GE(health_lost(played(world, holding({}, {Attack, Jump}), all_dead)), 3) << first;
    }
}

TEST(Careless, AWallAtTheBackDoesNotSaveAMasher) {
    const World world = field("grunt", 10, 8, 1, R"("terrain": [{"rect": [98.6, 0, 1, 10]}])");
    EXPECT_GE(health_lost(played(world, holding({}, {Attack}), all_dead)), 3);
}

World played_late(World world, std::optional<Vec2> goal) {
    LatePlayer player;
    const LatePlayer::Errand errand{.place = goal, .fights = !goal};
    return played(
        std::move(world), [&](const World& now) { return player.play(now, errand); },
        goal ? got_past : all_dead);
}

TEST(Fair, APlayerWhoSeesLateGetsPastSixteen) {
    for (const char* archetype : {"grunt", "hound"}) {
        for (const auto& [first, spacing] : kFormations) {
            const World world = played_late(field(archetype, 16, first, spacing), Vec2{kField, 10});
            EXPECT_TRUE(got_past(world));
            EXPECT_LE(health_lost(world), 2) << archetype << " from " << first;
        }
    }
}

TEST(Fair, APlayerWhoSeesLateBeatsTenGruntsOrTheWarden) {
    for (const auto& [archetype, count] : {std::pair{"grunt", 10}, {"warden", 1}}) {
        for (const auto& [first, spacing] : kFormations) {
            const World world = played_late(field(archetype, count, first, spacing), {});
            EXPECT_TRUE(all_dead(world));
            EXPECT_LE(health_lost(world), 2) << archetype << " from " << first;
        }
    }
}

TEST(Fair, EveryBlowIsAnnouncedAtLeastThreeTenthsOfASecondAheadEvenOnHard) {
    for (const auto& [name, archetype] : shipped_cast()) {
        World world = field(name, 1, 5, 0, "", Difficulty::Hard);
        ASSERT_TRUE(happens<events::WoundUp>(world, 400)) << name;
        const Tick began = world.tick();
        ASSERT_TRUE(run_until(world, 400, health_lost)) << name;
        EXPECT_GE(world.tick() - began, 18) << name;
    }
}

TEST(Fair, ASwingIsAnsweredByAJumpADashOrAHit) {
    for (const Buttons answer : {Buttons{}, Buttons{Jump}, Buttons{Dash}, Buttons{Attack}}) {
        World world = field("grunt", 1, 5, 0);
        ASSERT_TRUE(happens<events::WoundUp>(world, 400));
        run(world, 18);
        run(world, 15, answer);
        EXPECT_EQ(health_lost(world), answer.empty() ? 1 : 0);
    }
}

TEST(Difficulties, ChangeTimingAndNotMovement) {
    std::vector<Tick> wind_ups;
    std::vector<Vec2> places;
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
        World world = field("grunt", 1, 20, 0, "", difficulty);
        run(world, 60);
        places.push_back(world.enemies()[0].body.position);
        ASSERT_TRUE(happens<events::WoundUp>(world, 400));
        wind_ups.push_back(world.enemies()[0].action->wind_up);
    }
    EXPECT_THAT(places, testing::Each(places[0]));
    EXPECT_GT(wind_ups[0], wind_ups[1]);
    EXPECT_GT(wind_ups[1], wind_ups[2]);
}

TEST(Fighting, AttackersTakeTurnsFromBothSides) {
    World world = field("grunt", 6, 6, 1);
    world.set_invulnerable(true);
    run(world, 240);
    std::vector<int> sides;
    for (Tick last = -60; world.tick() < 900; world.step({})) {
        for (const Event& event : world.events()) {
            if (!event.is<events::Swung>()) continue;
            EXPECT_GE(world.tick() - std::exchange(last, world.tick()), 30);
            sides.push_back(world.character(event.who)->facing());
        }
    }
    EXPECT_GE(std::ranges::count(sides, -1), 4);
    EXPECT_GE(std::ranges::count(sides, 1), 4);
}

TEST(Fighting, ASwingHitsOnlyTheFirstOfAQueue) {
    World world = field("turret", 3, 1, 0.2);
    run(world, 10, {Attack});
    EXPECT_THAT(world.enemies(), testing::ElementsAre(testing::Field(&Enemy::health, 2),
                                                      testing::Field(&Enemy::health, 3),
                                                      testing::Field(&Enemy::health, 3)));
}

TEST(Fighting, AStunCannotBeChainedForEver) {
    const World cornered = field("grunt", 1, 1.2, 0, R"("archetypes": {"grunt": {"health": 1000}},
                                                        "terrain": [{"rect": [101.6, 0, 1, 10]}])");
    EXPECT_GE(health_lost(played(cornered, holding({}, {Attack}), all_dead, 300)), 1);
}

TEST(Fighting, AGuardStrikesUpAtOneWhoHangsOverItsHead) {
    World world =
        field("grunt", 1, 5, 0, R"("archetypes": {"grunt": {"movement": {"climb_speed": 0}}},
                                             "terrain": [{"kind": "ladder", "rect": [99.5, 0, 1, 10]}])");
    run(world, 40, {Up});
    ASSERT_LT(world.player().body.position.y, 6.5);
    EXPECT_TRUE(run_until(world, 300, health_lost));
}

TEST(Fighting, NoLungeGoesOverAnEdge) {
    for (const char* archetype : {"grunt", "warden"}) {
        World world(
            stage_of(
                {"..........", "..........", "P.........", "#..#######"},
                std::string(
                    R"("archetypes": {"grunt": {"movement": {"jump_height": 0.1}}}, "enemies": [)") +
                    R"({"at": [6, 3], "relentless": true, "archetype": ")" + archetype +
                    R"("}, {"at": [8, 3], "relentless": true}])"),
            {.invulnerable = true});
        EXPECT_FALSE(happens<events::Died>(world, 900));
    }
}

const char* const kRooted =
    R"("archetypes": {"grunt": {"movement": {"run_speed": 0, "walk_speed": 0}, "melee": {"reach": 0}}})";

TEST(Cuts, TheUpwardCutHitsWhatIsOverhead) {
    for (const Buttons held : {Buttons{Attack}, Buttons{Up, Attack}}) {
        World world(stage_of({".g.", ".=.", ".P.", "###"}, kRooted));
        run(world, 8, held);
        EXPECT_EQ(world.enemies()[0].health, held.has(Up) ? 2 : 3);
    }
}

TEST(Cuts, TheDownwardCutBouncesOffAHead) {
    World world = field("grunt", 1, 0, 0, kRooted);
    run(world, 20, {Jump});
    run_until(world, 60, [](const World& now) { return now.player().body.position.y > 7.3; });
    ASSERT_TRUE(happens<events::Bounced>(world, 6, {Down, Attack}));
    const double from = world.player().body.position.y;
    run_until(world, 60, [](const World& now) { return now.player().body.velocity.y >= 0; });
    EXPECT_NEAR(from - world.player().body.position.y, 2.6, 0.05);
    EXPECT_EQ(world.enemies()[0].health, 2);
}

TEST(Shields, OneStopsThePlayerAndTheSwordAndTheSnakeFromTheFront) {
    for (const Buttons mashed : {Buttons{Attack}, Buttons{Dash}, Buttons{Throw}}) {
        World world = field("shield_bearer", 1, 5, 0);
        world.set_invulnerable(true);
        world = played(world, holding({Right}, mashed), all_dead, 300);
        EXPECT_EQ(world.enemies()[0].health, 3);
        EXPECT_LT(world.player().body.position.x, world.enemies()[0].body.position.x - 0.6);
    }
}

TEST(Shields, OneIsBeatenFromBehindFromAboveOrWithTheTentacle) {
    const auto wounded = [](const World& world) { return world.enemies()[0].health < 3; };
    const auto ahead = [](const World& w) {
        return w.player().body.position.x - w.enemies()[0].body.position.x;
    };
    World over = field("shield_bearer", 1, 3.5, 0);
    ASSERT_TRUE(
        run_until(over, 60, [&](const World& now) { return ahead(now) > -1.2; }, {Right, Jump}));
    World above = over;
    ASSERT_TRUE(run_until(over, 60, [&](const World& now) { return ahead(now) > 0.3; }, {Right}));
    run_until(over, 60, [](const World& now) { return now.player().body.grounded(); });
    EXPECT_TRUE(run_until(over, 10, wounded, {Left, Attack}));

    run_until(above, 60, [](const World& now) {
        return now.player().body.position.y > 7.2 && now.player().body.velocity.y > 0;
    });
    EXPECT_TRUE(run_until(above, 6, wounded, {Down, Attack}));

    World pulled = field("shield_bearer", 1, 6, 0);
    ASSERT_TRUE(happens<events::Pulled>(pulled, 40, {Pull}));
    EXPECT_TRUE(wounded(played(pulled, holding({}, {Attack}), wounded, pulled.tick() + 50)));
}

/// Standing, against one enemy, with these buttons: the health lost, and then the ticks taken.
std::pair<int, Tick> cost_of_duel(const char* archetype, Buttons mashed) {
    const World world = played(field(archetype, 1, 9, 0), holding({}, mashed), all_dead, 1200);
    return {health_lost(world), world.tick()};
}

TEST(Weapons, EachHasAnEnemyThatItIsBestFor) {
    EXPECT_LT(cost_of_duel("grunt", {Attack}), cost_of_duel("grunt", {Throw}));
    EXPECT_LT(cost_of_duel("brute", {Attack}), cost_of_duel("brute", {Throw, Pull}));
    EXPECT_LT(cost_of_duel("hound", {Throw}), cost_of_duel("hound", {Attack}));
    EXPECT_LT(cost_of_duel("shield_bearer", {Pull, Attack}),
              cost_of_duel("shield_bearer", {Throw, Attack}));
}

}  // namespace
}  // namespace ledgehound
