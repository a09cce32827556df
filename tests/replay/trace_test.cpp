#include "replay/trace.hpp"

#include "support/levels.hpp"

namespace ledgehound {
namespace {

TEST(Trace, FollowsThePlayerAndTheGuardsAndForgetsWhatIsWoundBack) {
    World world(stage_of({"", "P.......g", std::string(40, '#')}), {.invulnerable = true});
    std::vector<World> worlds;
    Trace trace;
    for (Tick tick = 0; tick <= 90; ++tick, world.step({Button::Right})) {
        worlds.push_back(world);
        trace.note(world);
    }
    EXPECT_EQ(trace.player().length(), 90);
    for (const Tick tick : {0, 31, 90})
        EXPECT_THAT(trace.player().at(tick).at, IsNear(worlds[tick].player().body.position, 0.05));
    const std::vector<Sighting>& guard = trace.guards().at(0);
    EXPECT_FALSE(guard.front().chasing);
    EXPECT_TRUE(guard.back().chasing);
    EXPECT_EQ(guard.back().at, worlds[90].enemies()[0].body.position);

    trace.note(worlds[40]);
    EXPECT_EQ(trace.player().length(), 39);
    EXPECT_EQ(guard.back().tick, 36);
}

TEST(Trace, APathDoesNotGlideAcrossARetry) {
    const RunPath path{{{{0, 0}}, {{0.3, 0}}, {{50, 0}}}};
    EXPECT_NEAR(path.at(1).at.x, 0.1, 1e-9);
    EXPECT_EQ(path.at(5).at.x, 0.3);
    EXPECT_EQ(path.at(1000).at.x, 50);
}

}  // namespace
}  // namespace ledgehound
