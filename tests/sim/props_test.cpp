#include "replay/state_hash.hpp"
#include "support/levels.hpp"

namespace ledgehound {
namespace {

/// The player stands at [1.5, 5], facing right.
World among_props(const std::string& props, const std::string& more = "") {
    return World(stage_of({"", "", "", "", ".P", std::string(30, '#')},
                          R"("props": [)" + props + "]" + more));
}

TEST(Props, ASwingBreaksAPotOnceWithItsOwnLoudnessAndARetryMendsIt) {
    World world = among_props(R"({"at": [2.5, 5], "loudness": 0.7})");
    ASSERT_TRUE(happens<events::Smashed>(world, 30, {Button::Attack}));
    ASSERT_EQ(world.noises().size(), 1);
    EXPECT_EQ(world.noises()[0].kind, NoiseKind::Thing);
    EXPECT_EQ(world.noises()[0].loudness, 0.7);
    run(world, 30);
    EXPECT_FALSE(happens<events::Smashed>(world, 30, {Button::Attack}));
    EXPECT_TRUE(world.props()[0].broken);
    EXPECT_FALSE(world.retry().props()[0].broken);
}

TEST(Props, OnlyTheUpwardCutReachesAHighLantern) {
    const World start = among_props(R"({"kind": "lantern", "at": [1.5, 0], "length": 2.7})");
    World level = start;
    EXPECT_FALSE(happens<events::Smashed>(level, 30, {Button::Attack}));
    World upward = start;
    EXPECT_TRUE(happens<events::Smashed>(upward, 30, {Button::Attack, Button::Up}));
}

TEST(Props, AMissileRattlesAChainAndStopsAtTheFirstPot) {
    World world = among_props(
        R"({"at": [7, 5]}, {"at": [6, 5]}, {"kind": "chain", "at": [4, 2], "length": 3})");
    ASSERT_TRUE(happens<events::Rattled>(world, 60, {Button::Throw}));
    run(world, 90);
    EXPECT_TRUE(world.props()[1].broken);
    EXPECT_FALSE(world.props()[0].broken);
}

TEST(Props, NothingIsStruckThroughAWall) {
    for (const Button button : {Button::Attack, Button::Throw}) {
        World world =
            among_props(R"({"at": [2.5, 5]})", R"(, "terrain": [{"rect": [2.05, 0, 0.05, 5]}])");
        EXPECT_FALSE(happens<events::Smashed>(world, 60, {button}));
    }
}

TEST(Props, AChainRattlesForARunnerAndNotForAWalker) {
    const World start = among_props(R"({"kind": "chain", "at": [5, 2], "length": 3})");
    World runner = start;
    EXPECT_TRUE(happens<events::Rattled>(runner, 60, {Button::Right}));
    runner.step({Button::Right});
    EXPECT_FALSE(happens<events::Rattled>(runner, 20, {Button::Right}));
    World walker = start;
    EXPECT_FALSE(happens<events::Rattled>(walker, 200, {Button::Right, Button::Walk}));
    EXPECT_GT(walker.player().body.position.x, 6);
}

TEST(Props, ASmashedPotMakesAGuardWithItsBackTurnedSuspicious) {
    World world = among_props(R"({"at": [7, 5]})", R"(, "enemies": [{"at": [15, 5]}])");
    ASSERT_TRUE(happens<events::Smashed>(world, 60, {Button::Throw}));
    ASSERT_TRUE(happens<events::Alerted>(world, 10));
    EXPECT_TRUE(world.enemies()[0].mind.unaware());
}

TEST(Props, ABrokenOneChangesTheHash) {
    World near = among_props(R"({"at": [2.5, 5]})");
    World far = among_props(R"({"at": [20, 5]})");
    EXPECT_EQ(state_hash(near), state_hash(far));
    for (World* world : {&near, &far}) run(*world, 10, {Button::Attack});
    EXPECT_NE(state_hash(near), state_hash(far));
}

}  // namespace
}  // namespace ledgehound
