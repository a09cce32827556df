#include "physics/probe.hpp"
#include "support/levels.hpp"

namespace ledgehound {
namespace {

const Box kUnit{{0, 0}, {1, 1}};

TEST(Outline, TouchingAndOverlappingPiecesBecomeOneShape) {
    const Terrain terrain(
        level_of({"##"}, R"("terrain": [{"rect": [2, 0, 1.1, 1]}, {"rect": [2.7, 0, 2, 1]}])"));
    EXPECT_EQ(terrain.edges().size(), 4);
    for (const Edge& edge : terrain.edges()) {
        EXPECT_NEAR(distance(edge.a, edge.b), edge.normal.x == 0 ? 4.7 : 1, 1e-9);
    }
}

TEST(Sweep, StopsAtAFloorAndSlidesAlongIt) {
    const Edge floor = make_edge({-5, 3}, {5, 3}, Material::Solid);
    const auto contact = sweep(kUnit, {0, 4}, floor);
    ASSERT_TRUE(contact);
    EXPECT_DOUBLE_EQ(contact->time, 0.5);
    EXPECT_EQ(contact->normal, kUp);
    EXPECT_EQ(contact->face, (Span{-5.5, 5.5}));
    EXPECT_FALSE(sweep(kUnit.moved({0, 2}), {3, 0}, floor));
    EXPECT_FALSE(sweep(kUnit.moved({0, 5}), {0, -9}, floor));
}

TEST(Sweep, MeetsASlopeWithItsCornerAndAPeakWithItsSole) {
    const Edge ramp = make_edge({0, 6}, {4, 2}, Material::Solid);
    EXPECT_NEAR(sweep(kUnit, {0, 8}, ramp)->time, 0.5, 1e-12);
    EXPECT_EQ(sweep(kUnit, {0, 8}, ramp)->normal, ramp.normal);
    EXPECT_EQ(sweep(kUnit.moved({3.5, 0}), {0, 8}, ramp)->normal, kUp);
}

TEST(Mechanism, GoesOutThroughItsOffsetsRestsAndComesBack) {
    const Terrain terrain(level_of({"#"}, R"("terrain": [
        {"rect": [2, 0, 1, 1], "move": {"by": [[4, 0], [4, 2]], "speed": 2, "pause": 0.5}}])"));
    const Mechanism& lift = terrain.mechanisms()[0];
    const std::vector<std::pair<double, Vec2>> stops{{0, {0, 0}},   {1, {2, 0}},   {2.5, {4, 1}},
                                                     {3.4, {4, 2}}, {4.5, {4, 0}}, {6.8, {0, 0}},
                                                     {8, {2, 0}}};
    for (const auto& [seconds, offset] : stops) {
        EXPECT_THAT(lift.pose(seconds * 60).offset, IsNear(offset, 1e-9)) << seconds;
    }
    EXPECT_EQ(lift.period(), 7 * 60);
}

TEST(Mechanism, SpinsClockwiseAndBlinksStartingOn) {
    const Terrain terrain(level_of({"#"}, R"("terrain": [
        {"rect": [2, 0, 4, 2], "spin": 90, "blink": {"on": 1, "off": 0.5}}])"));
    const Mechanism& beam = terrain.mechanisms()[0];
    EXPECT_THAT(beam.pose(60).to_world({6, 1}), IsNear(Vec2{4, 3}, 1e-9));
    EXPECT_TRUE(beam.lit(59));
    EXPECT_FALSE(beam.lit(60));
    EXPECT_TRUE(beam.lit(90));
    EXPECT_EQ(beam.wait_until_lit(true, 70), 20);
}

TEST(Probe, RaysMeetOnlyTheMaterialsAskedFor) {
    const Terrain terrain(level_of({"...", ".=.", "...", "###"}));
    Probe probe(terrain);
    EXPECT_DOUBLE_EQ(probe.ray({1.5, 0}, {1.5, 9}, {Material::Solid})->point.y, 3);
    EXPECT_EQ(probe.ray({1.5, 0}, {1.5, 9}, {Material::Solid, Material::OneWay})->point.y, 1);
    EXPECT_FALSE(probe.ray({1.5, 2}, {1.5, 0}, {Material::OneWay}));
    EXPECT_FALSE(probe.ray({1.5, 2}, {1.5, 2}, {Material::Solid}));
    EXPECT_EQ(probe.ray({1.5, -99}, {9, -99}, {Material::Solid})->point.x, 3);
}

}  // namespace
}  // namespace ledgehound
