#include "physics/debris.hpp"

#include "support/levels.hpp"

namespace ledgehound {
namespace {

Terrain floor_at(int x) {
    const std::string left = std::to_string(x);
    return Terrain(parse_level(R"({"terrain": [{"rect": [)" + left +
                               R"(, 10, 20, 2]}], "player": {"at": [)" + left + ".5, 10]}}"));
}

Terrain floor_with(const std::string& piece) {
    return Terrain(parse_level(
        R"({"player": {"at": [1, 10]}, "terrain": [{"rect": [0, 10, 20, 2]}, )" + piece + "]}"));
}

void run(Debris& debris, const Terrain& terrain, Tick ticks) {
    const Switches switches(terrain);
    for (Tick tick = 1; tick <= ticks; ++tick) debris.step(switches, tick);
}

TEST(Debris, TumblesToRestOnTheGroundEvenFarFromTheOrigin) {
    for (const int x : {0, 49'900}) {
        const Terrain terrain = floor_at(x);
        Debris debris(terrain);
        debris.add({{x + 10.0, 2}, 0.3, {0.4, 0.1}, 1000}, {1, -5}, 8);
        run(debris, terrain, 400);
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
    run(debris, terrain, 150);
    ASSERT_EQ(debris.shards().size(), 1);
    EXPECT_EQ(debris.shards()[0].tag, 1);
    run(debris, terrain, 50);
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

TEST(Debris, RidesALift) {
    const Terrain terrain =
        floor_with(R"({"rect": [4, 8, 3, 0.5], "move": {"by": [[4, -3]], "speed": 2.5}})");
    Debris debris(terrain);
    debris.add({{5.5, 7.8}, 0, {0.2, 0.1}, 1000}, {}, 0);
    run(debris, terrain, 120);
    EXPECT_THAT(debris.shards().at(0).position, IsNear(Vec2{9.5, 4.9}, 0.4));
}

TEST(Debris, RidesABeltThatIsFlushWithTheFloor) {
    for (const int speed : {3, -3}) {
        const Terrain terrain =
            floor_with(R"({"rect": [4, 10, 12, 0.5], "conveyor": )" + std::to_string(speed) + "}");
        Debris debris(terrain);
        debris.add({{10, 9.8}, 0, {0.2, 0.1}, 1000}, {}, 0);
        run(debris, terrain, 60);
        EXPECT_NEAR(debris.shards().at(0).position.x, 10 + speed, 0.5);
    }
}

TEST(Debris, RestsOnAPieceUntilItVanishes) {
    const Terrain terrain = floor_with(R"({"rect": [4, 6, 3, 0.5], "blink": {"on": 3, "off": 9}})");
    for (const auto& [ticks, y] : {std::pair{170, 5.9}, {300, 9.9}}) {
        Debris debris(terrain);
        debris.add({{5.5, 5.5}, 0, {0.2, 0.1}, 1000}, {}, 0);
        run(debris, terrain, ticks);
        EXPECT_NEAR(debris.shards().at(0).position.y, y, 0.05);
    }
}

}  // namespace
}  // namespace ledgehound
