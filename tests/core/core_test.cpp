#include "core/box.hpp"
#include "core/nearest_map.hpp"
#include "core/polygon.hpp"
#include "core/random.hpp"
#include "core/span.hpp"
#include "support/levels.hpp"

namespace ledgehound {
namespace {

TEST(Spans, AddingMergesWhatTouches) {
    Spans spans{{0, 1}, {2, 3}, {5, 6}};
    add(spans, {1, 2.5});
    EXPECT_EQ(spans, (Spans{{0, 3}, {5, 6}}));
}

TEST(Spans, SubtractingSplitsTrimsAndRemoves) {
    Spans spans{{0, 4}, {5, 6}, {7, 9}};
    subtract(spans, {1, 2});
    subtract(spans, {3, 8});
    EXPECT_EQ(spans, (Spans{{0, 1}, {2, 3}, {8, 9}}));
}

TEST(Box, TheGapIsZeroOnAnAxisWhereTwoOverlap) {
    const Box box{{0, 0}, {2, 2}};
    EXPECT_EQ(box.gap({{5, 1}, {6, 4}}), (Vec2{3, 0}));
    EXPECT_EQ(box.gap({{-3, -4}, {-1, -2}}), (Vec2{1, 2}));
}

TEST(Box, ClampsAPointAndSweepsAMove) {
    const Box box{{0, 0}, {2, 2}};
    EXPECT_EQ(box.clamp({5, 1}), (Vec2{2, 1}));
    EXPECT_EQ(box.swept({3, -1}), (Box{{0, -1}, {5, 2}}));
}

TEST(NearestMap, FindsTheNearestKeyOnEitherSide) {
    NearestMap<char> map;
    EXPECT_EQ(map.nearest(3), nullptr);
    map.insert(10, 'c');
    map.insert(1, 'a');
    map.insert(4, 'b');
    EXPECT_EQ(*map.nearest(-50), 'a');
    EXPECT_EQ(*map.nearest(2.6), 'b');
    EXPECT_EQ(*map.nearest(6.9), 'b');
    EXPECT_EQ(*map.nearest(7.1), 'c');
    EXPECT_EQ(*map.nearest(50), 'c');
}

TEST(NearestMap, TheComparerChoosesAmongKeysThatAreAsNear) {
    NearestMap<char> map;
    map.insert(1, 'a');
    map.insert(3, 'b');
    map.insert(9, 'z');
    EXPECT_EQ(*map.nearest(2), 'a');
    EXPECT_EQ(*map.nearest(2, std::greater<>()), 'b');
    EXPECT_EQ(*map.nearest(1.8, std::greater<>()), 'a');
    EXPECT_EQ(*map.nearest(1.8, std::greater<>(), 0.5), 'b');
}

TEST(Polygon, TidyingDropsNeedlessCornersAndTurnsItClockwise) {
    const Polygon tidy = tidied({{0, 0}, {0, 0}, {0, 2}, {1, 2}, {2, 2}, {2, 0}, {0, 0}});
    EXPECT_EQ(tidy.size(), 4);
    EXPECT_DOUBLE_EQ(signed_area(tidy), 4);
    EXPECT_THAT(centroid(tidy), IsNear(Vec2{1, 1}, 1e-12));
}

TEST(Polygon, ABowTieCrossesItselfAndANotchDoesNot) {
    EXPECT_EQ(self_crossing({{0, 0}, {2, 2}, {2, 0}, {0, 2}}), (Vec2{1, 1}));
    const Polygon notched{{0, 0}, {2, 2}, {4, 0}, {4, 4}, {0, 4}};
    EXPECT_FALSE(self_crossing(notched));
    EXPECT_FALSE(contains(notched, {2, 1}));
    EXPECT_TRUE(contains(notched, {2, 3}));
}

TEST(Random, GivesSplitMix64sPublishedFirstValue) {
    EXPECT_EQ(Random(0).next(), 0xe220a8397b1dcdaf);
}

TEST(Inputs, PlayBackAsRecorded) {
    const std::vector<Buttons> held{
        {Button::Left}, {Button::Left}, {}, {Button::Jump, Button::Down}};
    Inputs inputs;
    for (const Buttons buttons : held) append(inputs, buttons);
    EXPECT_EQ(inputs.size(), 3);
    EXPECT_EQ(duration(inputs), 4);
    Playback playback(inputs);
    for (const Buttons buttons : held) EXPECT_EQ(playback.next(), buttons);
    EXPECT_TRUE(playback.next().empty());
}

}  // namespace
}  // namespace ledgehound
