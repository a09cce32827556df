#include <set>

#include "support/levels.hpp"

namespace ledgehound {
namespace {

const Enemy& enemy(const World& world) {
    return world.enemies().at(0);
}

template <typename State>
bool reaches(World& world, Tick limit, Buttons buttons = {}) {
    return run_until(
        world, limit, [](const World& now) { return enemy(now).mind.is<State>(); }, buttons);
}

std::string last_reason(const World& world) {
    return enemy(world).mind.transitions().back().reason;
}

/// A floor 80 long with a grunt at 40, facing left, and the player at `player_x`.
World yard(double player_x, const std::string& tuning = "{}", std::uint64_t seed = 0) {
    const std::string more =
        R"("enemies": [{"at": [40, 4], "facing": "left"}], "archetypes": {"grunt": )" + tuning +
        "}";
    return World(stage_of(flat(80, 4), more),
                 {.seed = seed, .invulnerable = true, .start = Vec2{player_x, 4}});
}

TEST(States, IdleAndPatrolTakeTurnsForTimesWithinTheirRanges) {
    World world = yard(1);
    const Timing& timing = enemy(world).archetype().timing;
    std::set<Tick> rests;
    for (int round = 0; round < 10; ++round) {
        Tick began = world.tick();
        ASSERT_TRUE(reaches<Patrol>(world, to_ticks(timing.idle_max) + 1));
        EXPECT_GE(world.tick() - began, to_ticks(timing.idle_min));
        rests.insert(world.tick() - began);
        began = world.tick();
        world.step({});
        EXPECT_TRUE(enemy(world).buttons.has(Button::Walk));
        ASSERT_TRUE(reaches<Idle>(world, to_ticks(timing.patrol_max)));
        EXPECT_GE(world.tick() - began, to_ticks(timing.patrol_min));
    }
    EXPECT_GT(rests.size(), 5);
}

TEST(States, PatrolSetsOffTowardItsSpawnAndStaysInItsHabitat) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        World world = yard(1, "{}", seed);
        const Span habitat = enemy(world).mind.habitat(enemy(world).archetype());
        for (int round = 0; round < 30; ++round) {
            ASSERT_TRUE(reaches<Patrol>(world, 200));
            const double from = enemy(world).body.position.x;
            ASSERT_TRUE(reaches<Idle>(world, 200));
            const double to = enemy(world).body.position.x;
            EXPECT_LE((to - from) * (from - 40), 0);
            EXPECT_TRUE(habitat.contains(to));
        }
    }
}

TEST(States, PatrolStopsAtAPitAndAtAWallAndThenGoesTheOtherWay) {
    World world(stage_of({"P#......#", "##....g.#", "##...####"},
                         R"("archetypes": {"grunt": {"senses": {"sight_range": 0}}})"));
    for (const auto& [reason, way] :
         {std::pair{"pit ahead", 1}, {"wall ahead", -1}, {"pit ahead", 1}}) {
        ASSERT_TRUE(reaches<Patrol>(world, 200));
        ASSERT_TRUE(reaches<Idle>(world, 200));
        EXPECT_EQ(last_reason(world), reason);
        EXPECT_EQ(std::get<Idle>(enemy(world).mind.state()).next_direction, way);
        EXPECT_EQ(enemy(world).body.position.y, 2);
    }
}

TEST(States, IdleBecomesAlertWithinOnePollAndAlertBecomesChase) {
    World world = yard(35);
    ASSERT_TRUE(reaches<Alert>(world, 7));
    const Tick began = world.tick();
    while (enemy(world).mind.is<Alert>()) {
        world.step({});
        ASSERT_TRUE(enemy(world).buttons.empty());
    }
    EXPECT_TRUE(enemy(world).mind.is<Chase>());
    EXPECT_NEAR(world.tick() - began, 60, 12);
}

TEST(States, PatrolBecomesAlert) {
    World world = yard(30);
    ASSERT_TRUE(reaches<Alert>(world, 300));
    EXPECT_EQ(kStateNames[enemy(world).mind.transitions().back().from], "PATROL");
}

TEST(States, SightIsPolledOnDifferentTicksByDifferentEnemies) {
    World world(stage_of({"........", "P.gggggg", "########"},
                         R"("archetypes": {"grunt": {"senses": {"hearing": 0}}})"));
    run(world, 7);
    std::set<Tick> ticks;
    for (const Enemy& each : world.enemies()) ticks.insert(each.mind.transitions().at(0).tick);
    EXPECT_EQ(ticks.size(), 6);
}

TEST(States, ChaseSeesFartherThanPatrol) {
    World world = yard(33);
    ASSERT_TRUE(reaches<Alert>(world, 7));
    ASSERT_TRUE(reaches<Chase>(world, 70, {Button::Left}));
    ASSERT_GT(40 - world.player().body.position.x, enemy(world).archetype().senses.sight_range);
    EXPECT_TRUE(enemy(world).mind.sees_quarry());
}

TEST(States, OutOfSightAChaseThatMakesNoGuessGoesToWhereSheWasSearchesAndWalksHome) {
    World world = yard(33, R"({"senses": {"chase_range": 10}, "movement": {"run_speed": 3},
                               "tactics": {"guess": 0}})");
    ASSERT_TRUE(reaches<Chase>(world, 70));
    ASSERT_TRUE(run_until(world, 200,
                          [](const World& now) { return !enemy(now).mind.sees_quarry(); },
                          {Button::Left}));
    const double last_seen = std::get<Chase>(enemy(world).mind.state()).last_seen.feet.x;

    ASSERT_TRUE(reaches<Patrol>(world, 900, {Button::Left}));
    EXPECT_EQ(last_reason(world), "lost the player");
    EXPECT_NEAR(enemy(world).body.position.x, last_seen, 1.5);
    run(world, 30);
    EXPECT_EQ(enemy(world).buttons, (Buttons{Button::Right, Button::Walk}));
    ASSERT_TRUE(reaches<Idle>(world, 900));
    EXPECT_NEAR(enemy(world).body.position.x, 40, 0.3);
}

/// Every living state, as the mind of an enemy that has just entered it.
std::vector<Mind> living_minds() {
    World world = yard(30);
    std::vector<Mind> minds{enemy(world).mind};
    for (const auto reach : {reaches<Patrol>, reaches<Alert>, reaches<Chase>}) {
        EXPECT_TRUE(reach(world, 300, {}));
        minds.push_back(enemy(world).mind);
    }
    minds.emplace_back(enemy(world).mind).hurt(enemy(world).archetype(), world.quarry(), 0);
    return minds;
}

TEST(States, AHitLeadsToHitstunOrDeathFromEveryLivingState) {
    const Archetype archetype = enemy(yard(1)).archetype();
    std::set<std::string_view> states;
    for (Mind mind : living_minds()) {
        states.insert(mind.state_name());
        Mind slain = mind;
        mind.hurt(archetype, {}, 0);
        EXPECT_TRUE(mind.is<Hitstun>());
        slain.die(10, "test", 0);
        slain.hurt(archetype, {}, 0);
        EXPECT_TRUE(slain.is<Death>());
    }
    EXPECT_EQ(states.size(), 5);
}

TEST(States, HitstunReleasesEverythingKnocksBackAndLeadsToChase) {
    World world = yard(41.2);
    run(world, 1, {Button::Left, Button::Attack});
    ASSERT_TRUE(reaches<Hitstun>(world, 10));
    while (enemy(world).mind.is<Hitstun>()) {
        ASSERT_TRUE(enemy(world).buttons.empty());
        world.step({});
    }
    EXPECT_TRUE(enemy(world).mind.is<Chase>());
    EXPECT_THAT(40 - enemy(world).body.position.x,
                testing::AllOf(testing::Gt(0.2), testing::Lt(1.5)));
}

TEST(States, DeathKnocksBackHarderAndTheBodyIsRemovedAfterADelay) {
    World world = yard(38.8, R"({"health": 1})");
    world.step({Button::Attack});
    ASSERT_TRUE(reaches<Death>(world, 10));
    run(world, to_ticks(enemy(world).archetype().timing.corpse) - 1);
    EXPECT_GT(enemy(world).body.position.x - 40, 1.2);
    world.step({});
    EXPECT_TRUE(world.enemies().empty());
}

TEST(States, ARelentlessEnemyStartsInChaseAndKnowsWhereSheIs) {
    World world(stage_of(flat(80, 4), R"("enemies": [{"at": [70, 4], "relentless": true}])"));
    EXPECT_TRUE(enemy(world).mind.is<Chase>());
    run(world, 660);
    EXPECT_LT(enemy(world).body.position.x, 3);
}

TEST(States, ARoamerVisitsNeighboursButNeverOneWithNoWayBack) {
    World world(shipped_stage("mechanisms/roaming.json"));
    std::set<long> floors;
    while (world.tick() < 120 * kTicksPerSecond) {
        world.step({});
        if (enemy(world).body.grounded()) floors.insert(std::lround(enemy(world).body.position.y));
    }
    EXPECT_EQ(floors, (std::set<long>{5, 7}));
}

}  // namespace
}  // namespace ledgehound
