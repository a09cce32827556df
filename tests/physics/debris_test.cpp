#include "physics/debris.hpp"

#include "support/levels.hpp"

namespace ledgehound {
namespace {

Terrain floor_at(int x) {
    const std::string left = std::to_string(x);
    return Terrain(parse_level(R"({"terrain": [{"rect": [)" + left +
                               R"(, 10, 20, 2]}], "player": {"at": [)" + left + ".5, 10]}}"));
}

void run(Debris& debris, Tick ticks) {
    for (Tick tick = 0; tick < ticks; ++tick) debris.step();
}

TEST(Debris, TumblesToRestOnTheGroundEvenFarFromTheOrigin) {
    for (const int x : {0, 49'900}) {
        const Terrain terrain = floor_at(x);
        Debris debris(terrain);
        debris.add({{x + 10.0, 2}, 0.3, {0.4, 0.1}, 1000}, {1, -5}, 8);
        run(debris, 400);
        ASSERT_EQ(debris.shards().size(), 1);
        EXPECT_NEAR(debris.shards()[0].position.y, 9.9, 0.03);
        EXPECT_EQ(debris.shards()[0].position, debris.shards()[0].previous);
    }
}

TEST(Debris, GoesWhenItsTimeIsUpOrItFallsOutOfTheLevel) {
    const Terrain terrain = floor_at(0);
    Debris debris(terrain);
    debris.add({{10, 9}, 0, {0.2, 0.2}, 200, 1}, {}, 0);
    debris.add({{30, 9}, 0, {0, 0}, 1000, 2}, {}, 0);
    run(debris, 150);
    ASSERT_EQ(debris.shards().size(), 1);
    EXPECT_EQ(debris.shards()[0].tag, 1);
    run(debris, 50);
    EXPECT_TRUE(debris.shards().empty());
}

TEST(Debris, DropsTheOldestWhenFull) {
    const Terrain terrain = floor_at(0);
    Debris debris(terrain);
    for (int tag = 0; tag < static_cast<int>(Debris::kMost) + 3; ++tag) {
        debris.add({{10, 5}, 0, {0.1, 0.1}, 100, tag}, {}, 0);
    }
    EXPECT_EQ(debris.shards().size(), Debris::kMost);
    EXPECT_EQ(debris.shards().front().tag, 3);
}

}  // namespace
}  // namespace ledgehound
