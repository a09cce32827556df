// A boss who must be fled, the dull ways of beating him, and plates that a fight outlasts.
#include "analysis/solver.hpp"
#include "sim/happens.hpp"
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

TEST(Pursuit, BlowsGlanceOffAWardedBossUntilTheLastCheckpoint) {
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

TEST(Pursuit, AfterARetryTheBossIsWhereHeWasAndGivesAHeadStart) {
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

TEST(Pursuit, TheSolverLeadsAWardedBossToHisLastStand) {
    const auto stage = warded_hall();
    EXPECT_TRUE(replay(stage, solve_with_enemies(stage).value_or(Inputs{}), true).won());
}

TEST(Pursuit, NeitherAHoundNorAGuardWhoAlwaysKnowsCountsAsSeeing) {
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

TEST(Pursuit, NoRhythmBeatsTheWardenFromACornerAPlankOrALadder) {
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
        std::vector<Buttons> beat;
        for (int holds = 1 + random.below(3); holds > 0; --holds) {
            const int way = random.chance(0.5) ? random.below(3) - 1 : 0;
            beat.insert(
                beat.end(), 4 + random.below(30),
                Buttons::toward(way, random.below(3) - 1).set(Button::Jump, random.chance(0.3)));
        }
        const Buttons mashed = Buttons{Button::Attack}.set(Button::Throw, random.chance(0.3));
        while (world.outcome() == Outcome::Playing && world.enemies()[0].alive() &&
               world.tick() < 3600)
            world.step(beat[world.tick() % beat.size()] |
                       (world.tick() % 4 < 2 ? mashed : Buttons{}));
        EXPECT_TRUE(world.enemies()[0].alive())
            << "seed " << seed << ", with " << world.player().health << " health left";
    }
}

TEST(Pursuit, TheSolverPressesAPlateAgainWhenAFightOutlastsIt) {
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
