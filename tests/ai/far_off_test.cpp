#include "support/chases.hpp"

namespace ledgehound {
namespace {

TEST(FarOff, AChaserDecidesLessOftenAndStillMakesEveryJumpAtARun) {
    Rows rows = flat(200, 6);
    for (int x = 15; x < 190; x += 17) rows[6].replace(x, 3, "...");
    rows[5][1] = 'g';
    rows[5][198] = 'P';
    World world = hunt(rows);
    Tick undecided = 0;
    while (!caught(world) && world.tick() < 60 * kTicksPerSecond) {
        world.step({});
        if (std::get<Chase>(hunter(world).mind.state()).running.ticks == 0) continue;
        ++undecided;
        ASSERT_GT(distance(hunter(world).body.position, world.player().body.position), 25);
    }
    EXPECT_GT(undecided, world.tick() / 3);
    EXPECT_EQ(hunter(world).mind.navigator().follower().tally().misses, 0);
    EXPECT_LT(to_seconds(world.tick()), 1.05 * 197 / hunter(world).gait().run_speed);
}

}  // namespace
}  // namespace ledgehound
