#include "support/levels.hpp"

namespace ledgehound {
namespace {

/// The senses of a level's first enemy, and of its player as a quarry.
struct Observer {
    explicit Observer(const Rows& rows, const std::string& more = "", Tick ticks = 0)
        : world(stage_of(rows, more)) {
        probe.set_tick(ticks);
    }

    World world;
    Probe probe = world.probe();
    Quarry her = world.quarry();
    Sensors sensors{{*world.enemies()[0].role, world.enemies()[0].body, probe}};
};

constexpr Cone kCone{9, 100};

TEST(SightSensor, NeedsRangeAngleAndALineOfSight) {
    const auto sees = [](const Rows& rows, Cone cone = kCone) {
        const Observer observer(rows);
        return observer.sensors.sees(observer.her, cone);
    };
    EXPECT_TRUE(sees({"........", "P......g", "########"}));
    EXPECT_FALSE(sees({"............", "P..........g", "############"})) << "too far";
    EXPECT_FALSE(sees({"........", "g......P", "########"})) << "behind";
    EXPECT_TRUE(sees({"........", "g......P", "########"}, {9, 360}));
    EXPECT_FALSE(sees({"P..", "=..", "...", "...", "...", "..g", "###"})) << "too steep";
    EXPECT_FALSE(sees({"...#....", "P..#...g", "########"})) << "a wall between";
    EXPECT_TRUE(sees({"P.......", "======..", "........", ".......g", "########"}))
        << "one-ways hide nothing";
}

TEST(PitSensor, FindsDropsAndSpikesButNotAWalkableDownhill) {
    const auto pit = [](const Rows& rows) { return Observer(rows).sensors.pit(1, 0.7); };
    EXPECT_FALSE(pit({"....", ".g..", "####"}));
    EXPECT_TRUE(pit({"....", ".g..", "##.."}));
    EXPECT_TRUE(pit({"....", ".g..", "##..", "####"})) << "a step that it could not walk back up";
    EXPECT_TRUE(pit({"....", ".g^.", "####"}));
    EXPECT_FALSE(pit({"....", ".g..", "##L.", "###L"}));
    EXPECT_FALSE(pit({"....", ".g/#", "####"}));
    EXPECT_FALSE(pit({"....", ".g..", "##=="}));
}

TEST(PitSensor, ReadsMovingAndSpinningGroundAsItIsNow) {
    const Rows rows{"..........", ".g........", "##........"};
    const std::string ferry = R"("terrain": [{"rect": [2, 2, 2, 0.5], "move": {"by": [[5, 0]]}}])";
    EXPECT_FALSE(Observer(rows, ferry, 0).sensors.pit(1, 0.7));
    EXPECT_TRUE(Observer(rows, ferry, 60).sensors.pit(1, 0.7));
    const std::string beam = R"("terrain": [{"rect": [2, 2, 6, 0.2], "spin": -45}])";
    EXPECT_FALSE(Observer(rows, beam, 0).sensors.pit(1, 0.7));
    EXPECT_TRUE(Observer(rows, beam, 90).sensors.pit(1, 0.7));
}

TEST(WallSensor, MeasuresDistanceAndHeight) {
    const auto wall = [](const Rows& rows) { return Observer(rows).sensors.wall(1, 0.5); };
    const auto two_high = wall({"....", "..#.", ".g#.", "####"});
    ASSERT_TRUE(two_high);
    EXPECT_NEAR(two_high->distance, 0.125, 1e-6);
    EXPECT_NEAR(two_high->height, 2, 1e-6);
    EXPECT_FALSE(wall({"...#", ".g.#", "####"})) << "not near yet";
    EXPECT_FALSE(wall({"..../", ".../#", ".g/##", "#####"})) << "a ramp";
    EXPECT_GT(wall({"..#", "..#", "..#", "..#", "..#", "..#", ".g#", "###"})->height, 5);
    EXPECT_GT(wall({"####", "....", ".g#.", "####"})->height, 5) << "no room on top";
}

TEST(FloorLedgeSensor, FindsTheEdgeThatMakesTheShorterWay) {
    const Observer observer({"............", ".....g......", "..########..", "............",
                             "............", "......P.....", "############"});
    EXPECT_TRUE(observer.sensors.wants_ledge(observer.her));
    EXPECT_NEAR(*observer.sensors.floor_ledge(9), 10.5, 0.3);
    EXPECT_NEAR(*observer.sensors.floor_ledge(4), 1.5, 0.3);
    EXPECT_FALSE(Observer({"#....#", "#.g..#", "######"}).sensors.floor_ledge(3));
}

TEST(CeilingLedgeSensor, FindsTheEdgeToJumpAround) {
    const Observer observer({"............", "......P.....", "#########...", "............",
                             ".....g......", "############"});
    EXPECT_TRUE(observer.sensors.wants_ledge(observer.her));
    EXPECT_NEAR(*observer.sensors.ceiling_ledge(6), 9.5, 0.2);
    EXPECT_FALSE(Observer({"......", "..g...", "######"}).sensors.ceiling_ledge(3));
}

TEST(LedgeSensors, StayOffWhenSheIsInSightOrFartherAlongARamp) {
    const Observer seen({".P.", "===", "...", ".g.", "###"});
    EXPECT_FALSE(seen.sensors.wants_ledge(seen.her));
    const Observer over_the_brow(
        {"..........P", "...../#####", "..../######", ".../#######", ".g/########", "###########"});
    EXPECT_FALSE(over_the_brow.sensors.has_line_to(over_the_brow.her));
    EXPECT_FALSE(over_the_brow.sensors.wants_ledge(over_the_brow.her));
}

/// Chases by a grunt that has only its sensors.
ChaseResult feel_the_way(const Rows& rows) {
    const auto stage = stage_of(rows, R"("archetypes": {"grunt": {"navigation": "sensors"}})");
    ChaseResult result =
        run_chase(stage, {"grunt", stage->level().enemies[0].at, stage->level().player.at, 600});
    EXPECT_FALSE(stage->role("grunt").baked());
    return result;
}

TEST(SensorChase, JumpsPitsAndWallsThatItCan) {
    EXPECT_TRUE(
        feel_the_way({"..............##....", "g.............##...P", "#####...############"})
            .arrived);
}

TEST(SensorChase, IsBaitedIntoAPitThatIsTooWide) {
    const ChaseResult result =
        feel_the_way({"....................", "g..................P", "#####..........#####"});
    EXPECT_FALSE(result.arrived);
    EXPECT_LT(bounds_of(result.track.path).min.y, -1) << "it jumped";
    EXPECT_GT(result.track.path.back().y, 8);
}

TEST(SensorChase, WaitsAtTheFootOfAWallThatItCannotMount) {
    const ChaseResult result = feel_the_way(
        {"......#..", "......#..", "......#..", "......#..", "g.....#.P", "#########"});
    EXPECT_EQ(bounds_of(result.track.path).size().y, 0);
    EXPECT_NEAR(result.track.path.back().x, 5.6, 0.2);
    EXPECT_TRUE(result.track.inputs.back().buttons.empty());
}

TEST(SensorChase, GoesRoundAFloorOrACeilingAndThroughOneWays) {
    EXPECT_TRUE(feel_the_way({"............", "...g........", "########....", "............",
                              "...P........", "############"})
                    .arrived);
    EXPECT_TRUE(feel_the_way({"............", "...P........", "########....", "............",
                              "...g........", "############"})
                    .arrived);
    EXPECT_TRUE(feel_the_way({"...", ".P.", "===", "...", ".g.", "###"}).arrived);
    EXPECT_TRUE(feel_the_way({"...", ".g.", "===", "...", ".P.", "###"}).arrived);
}

}  // namespace
}  // namespace ledgehound
