#include "support/levels.hpp"

namespace ledgehound {
namespace {

TEST(Arena, EachWaveComesWhenTheLastIsDeadAndIsLarger) {
    // The gate is over spikes, so the waves see to themselves.
    World world(
        stage_of(
            {"P#.........", "##^^^^^^^^^", "###########"},
            R"("arena": {"gates": [[7, 1]], "roster": ["hound", "turret"], "first": 2, "rest": 0.5})"),
        {.invulnerable = true});
    for (int wave = 1; wave <= 3; ++wave) {
        world.step({});
        ASSERT_TRUE(happens<events::WaveBegan>(world, 600));
        EXPECT_EQ(std::ranges::count_if(world.enemies(), &Enemy::alive), wave + 1);
    }
    EXPECT_EQ(world.score().kills, 5);
    EXPECT_GT(world.score().points, 0);
    EXPECT_EQ(world.retry().score().wave, 0);
}

TEST(Arena, AWaveAlwaysKnowsAndSoDoesNotCountAsSeeing) {
    World world(stage_of(flat(40, 4), R"("player": {"at": [10, 4]},
        "arena": {"gates": [[16, 4]], "roster": ["grunt"], "rest": 0.5})"));
    ASSERT_TRUE(run_until(world, 600, [](const World& now) {
        return !now.enemies().empty() && now.enemies()[0].mind.sees_quarry();
    }));
    EXPECT_FALSE(world.score().seen);
}

TEST(Arena, AWaveWithNoWayToThePlayerIsCalledOffForNoPoints) {
    World world(stage_of({"P.........", "##........", "", "", "", "", "", "", "", "##########"},
                         R"("arena": {"gates": [[7, 9]], "roster": ["hound"], "rest": 0.5})"));
    ASSERT_TRUE(happens<events::WaveBegan>(world, 60));
    for (int wave = 2; wave <= 4; ++wave) {
        world.step({});
        ASSERT_TRUE(happens<events::WaveBegan>(world, 15 * kTicksPerSecond));
        EXPECT_EQ(std::ssize(world.enemies()), wave + 1) << "the old ones have gone";
    }
    EXPECT_EQ(world.score().points, 0);
    EXPECT_EQ(world.score().kills, 0);
}

TEST(Arena, AWaveThatIsStillOnItsWayIsNotCalledOff) {
    World world(stage_of({"", "", "P", std::string(150, '#')},
                         R"("arena": {"gates": [[148, 3]], "roster": ["grunt"], "rest": 0.5})"));
    ASSERT_TRUE(happens<events::Hurt>(world, 40 * kTicksPerSecond));
    EXPECT_GT(world.tick(), 15 * kTicksPerSecond);
    EXPECT_EQ(world.score().wave, 1);
}

TEST(Arena, NoPerchInTheShippedOneStallsIt) {
    const auto stage = shipped_stage("arena.json");
    for (const Vec2 perch : {Vec2{1.5, 6}, Vec2{3, 14}, Vec2{18.5, 11}}) {
        World world(stage, {.invulnerable = true, .start = perch});
        EXPECT_TRUE(run_until(world, 70 * kTicksPerSecond, [](const World& now) {
            return now.score().wave == 3;
        })) << perch.x;
    }
}

TEST(Arena, CoinsScoreUnlessThereAreNoEnemies) {
    const auto stage = stage_of(
        {"", "P", "##########"},
        R"("pickups": [{"at": [2, 2]}], "arena": {"gates": [[9, 2]], "roster": ["grunt"]})");
    for (const bool enemies : {true, false}) {
        World world(stage, {.enemies = enemies});
        ASSERT_TRUE(happens<events::PickedUp>(world, 60, {Button::Right}));
        EXPECT_EQ(world.score().points, enemies ? 25 : 0) << "points are in a replay's hashes";
    }
}

}  // namespace
}  // namespace ledgehound
