#include <set>

#include "analysis/solver.hpp"
#include "support/levels.hpp"
#include "support/random_level.hpp"
#include "support/replay.hpp"

namespace ledgehound {
namespace {

std::shared_ptr<const Stage> warded_hall() {
    return stage_of(flat(120, 10), R"("player": {"at": [10, 10]}, "exit": {"at": [115, 10]},
        "checkpoints": [{"at": [50, 10]}, {"at": [90, 10]}],
        "enemies": [{"archetype": "warden", "at": [12, 10], "boss": true, "relentless": true,
                     "reserve": 5, "warded": true}])");
}

bool flee_to_checkpoint(World& world) {
    return happens<events::CheckpointReached>(world, 900, {Button::Right});
}

/// Repeats `rhythm` for a minute, mashing the sword throughout and sometimes the throw as well.
testing::AssertionResult warden_outlasts(World world, const std::vector<Buttons>& rhythm,
                                         Random& random) {
    const Buttons mashed = Buttons{Button::Attack}.set(Button::Throw, random.chance(0.3));
    while (world.outcome() == Outcome::Playing && world.enemies()[0].alive() &&
           world.tick() < 60 * kTicksPerSecond)
        world.step(rhythm[world.tick() % rhythm.size()] |
                   (world.tick() % 4 < 2 ? mashed : Buttons{}));
    return testing::AssertionResult(world.enemies()[0].alive())
           << "the player has " << world.player().health << " health left";
}

TEST(Warden, GoesThroughThreePhases) {
    const auto stage =
        stage_of(flat(60, 10), R"("player": {"at": [30, 10]}, "exit": {"at": [55, 10]},
        "enemies": [{"archetype": "warden", "at": [48, 10], "boss": true, "reserve": 9, "relentless": true}])");
    World world(stage);
    EXPECT_FALSE(world.exit_open());
    const Inputs run = solve_with_enemies(stage).value_or(Inputs{});
    std::set<std::string> phases;
    for (Playback playback(run); world.tick() < duration(run); world.step(playback.next())) {
        if (!world.enemies().empty()) phases.insert(world.enemies()[0].archetype().name);
    }
    EXPECT_EQ(world.outcome(), Outcome::Won);
    EXPECT_EQ(phases.size(), 3);
}

TEST(Warden, BlowsGlanceOffAWardedBossUntilTheLastCheckpoint) {
    World world(warded_hall(), {.invulnerable = true});
    const auto health_after_mashing = [&] {
        for (int tick = 0; tick < 400; ++tick) {
            const double ahead =
                world.enemies().at(0).body.position.x - world.player().body.position.x;
            world.step(Buttons::toward(sign(ahead)).set(Button::Attack, tick % 4 < 2));
        }
        return world.enemies().at(0).health;
    };
    run(world, 1);
    const int full = world.enemies().at(0).health;
    EXPECT_EQ(health_after_mashing(), full);
    ASSERT_TRUE(flee_to_checkpoint(world));
    EXPECT_EQ(health_after_mashing(), full);
    ASSERT_TRUE(flee_to_checkpoint(world));
    EXPECT_LT(health_after_mashing(), full);
}

TEST(Warden, AfterARetryTheBossIsWhereHeWasAndGivesAHeadStart) {
    World world(warded_hall(), {.invulnerable = true});
    ASSERT_TRUE(flee_to_checkpoint(world));
    const double x = world.enemies().at(0).body.position.x;
    ASSERT_GT(x, 25);
    run(world, 100);
    World again = world.retry();
    run(again, 30);
    EXPECT_NEAR(again.enemies().at(0).body.position.x, x, 0.5);
    EXPECT_FALSE(again.exit_open());
}

TEST(Warden, TheSolverLeadsAWardedBossToHisLastStand) {
    const auto stage = warded_hall();
    EXPECT_TRUE(replay(stage, solve_with_enemies(stage).value_or(Inputs{}), true).won());
}

TEST(Warden, NoRhythmOfButtonsBeatsHimInTheOpen) {
    const auto stage = stage_of(flat(60, 10), R"("player": {"at": [30, 10]},
        "enemies": [{"archetype": "warden", "at": [38, 10], "relentless": true}])");
    for (int seed = 0; seed < 200 * sample_size("LEDGEHOUND_EFFORT", 1); ++seed) {
        Random random(seed);
        std::vector<Buttons> rhythm;
        for (int holds = 1 + random.below(4); holds > 0; --holds) {
            const Buttons held = Buttons::toward(random.below(3) - 1, random.chance(0.3) ? 1 : 0)
                                     .set(Button::Jump, random.chance(0.3))
                                     .set(Button::Dash, random.chance(0.2));
            rhythm.insert(rhythm.end(), 4 + random.below(40), held);
        }
        EXPECT_TRUE(warden_outlasts(World(stage), rhythm, random)) << "seed " << seed;
    }
}

TEST(Warden, NoRhythmOfButtonsBeatsHimFromACornerAPlankOrALadder) {
    const auto stage = stage_of(flat(40, 12), R"("terrain": [
        {"rect": [0, 0, 40, 1]}, {"rect": [0, 1, 1, 11]}, {"rect": [39, 1, 1, 11]},
        {"kind": "one_way", "rect": [8, 8, 6, 0.5]}, {"kind": "ladder", "rect": [30, 5, 1, 7]}],
        "player": {"archetype": "thief", "at": [5, 12]},
        "archetypes": {"thief": {"base": "hero", "movement": {"wall_jump": true, "ledge_grab": true}}},
        "enemies": [{"archetype": "warden", "at": [20, 12], "relentless": true}])");
    constexpr std::array<Vec2, 4> kPerches{{{1.4, 12}, {11, 8}, {30.5, 5}, {30.5, 9}}};
    for (int seed = 0; seed < 200 * sample_size("LEDGEHOUND_EFFORT", 1); ++seed) {
        Random random(seed);
        World world(stage, {.start = kPerches[seed % kPerches.size()]});
        world.step({Button::Up});
        std::vector<Buttons> rhythm;
        for (int holds = 1 + random.below(3); holds > 0; --holds) {
            const int way = random.chance(0.5) ? random.below(3) - 1 : 0;
            rhythm.insert(
                rhythm.end(), 4 + random.below(30),
                Buttons::toward(way, random.below(3) - 1).set(Button::Jump, random.chance(0.3)));
        }
        EXPECT_TRUE(warden_outlasts(world, rhythm, random)) << "seed " << seed;
    }
}

}  // namespace
}  // namespace ledgehound
