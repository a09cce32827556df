#include "support/levels.hpp"
#include "view/scene/cast/animation_state.hpp"
#include "view/scene/cast/clinging.hpp"

namespace ledgehound {
namespace {

using testing::ElementsAre;

TEST(Animation, FollowsAGuardFromAlarmToBlow) {
    World world(stage_of({"..........", "..P...g...", "##########"}));
    std::vector<Stance> seen;
    run_until(world, 300, [&](const World& now) {
        const Enemy& guard = now.enemies()[0];
        const Stance stance =
            action_animation(guard, &guard.mind, 0).value_or(movement_animation(guard)).stance;
        if (seen.empty() || seen.back() != stance) seen.push_back(stance);
        return stance == Stance::Strike;
    });
    using enum Stance;
    std::erase_if(seen,
                  [](Stance stance) { return stance == Idle || stance == Walk || stance == Fall; });
    EXPECT_THAT(seen, ElementsAre(Alert, Run, WindUp, Strike));
}

TEST(Animation, FollowsTheThiefFromASpringToAWallAndOffIt) {
    Rows rows(12, "....###");
    rows.insert(rows.begin(), 3, ".......");
    rows.insert(rows.end(), {"...P###", "#######"});
    World world(stage_of(rows, R"("terrain": [{"rect": [3, 16, 1, 0.5], "spring": 9}],
        "archetypes": {"hero": {"movement": {"wall_jump": true}}})"));
    const auto comes_to = [&](Stance stance, Buttons buttons) {
        const auto shows = [&](const World& now) {
            return movement_animation(now.player()).stance == stance;
        };
        return run_until(world, 90, shows, buttons);
    };
    EXPECT_TRUE(comes_to(Stance::Sprung, {}));
    EXPECT_TRUE(comes_to(Stance::WallSlide, {Button::Right}));
    EXPECT_TRUE(comes_to(Stance::WallJump, {Button::Right, Button::Jump}));
}

TEST(Animation, APullUpRunsFromAHangToTheTopOfTheLedge) {
    World world(stage_of({"..", ".#", ".#", ".#", ".#", "P#", "##"}, R"(
        "archetypes": {"hero": {"movement": {"ledge_grab": true, "jump_height": 3.6}}})"));
    std::vector<AnimationState> seen;
    for (Tick tick = 0; tick < 60; ++tick) {
        world.step({Button::Right, Button::Jump});
        if (world.player().body.grip == Grip::Ledge)
            seen.push_back(movement_animation(world.player()));
    }
    ASSERT_FALSE(seen.empty());
    EXPECT_EQ(seen.front().stance, Stance::Hang);
    EXPECT_EQ(seen.back().stance, Stance::PullUp);
    EXPECT_TRUE(std::ranges::is_sorted(seen, {}, &AnimationState::phase));
    EXPECT_GT(seen.back().phase, 0.9);
}

TEST(Animation, ASpiderWheelsRoundAnOuterCornerWithItsFeetOnIt) {
    Level level = level_of({".......", "..P....", ".###...", ".###...", ".###...", ".###..."});
    level.player.archetype = "spider";
    World world(stage_of(level));
    Probe probe = world.probe();
    CrawlPose last = plain_crawl_pose(world.player());
    while (world.player().body.position.y < 4 && world.tick() < 90) {
        world.step({Button::Right, Button::Down});
        const Character& spider = world.player();
        const CrawlPose pose = close_crawl_pose(spider, spider.body.position, probe);
        EXPECT_NEAR(pose.angle, last.angle, 0.4) << world.tick();
        const Vec2 feet = pose.frame(spider.gait(), spider.body.position).origin;
        EXPECT_NEAR(std::min(std::abs(feet.y - 2), std::abs(feet.x - 4)), 0, 0.01);
        last = pose;
    }
    EXPECT_NEAR(last.angle, radians(90), 0.01);
}

}  // namespace
}  // namespace ledgehound
