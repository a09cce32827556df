#include "app/run.hpp"

#include <gtest/gtest.h>

#include "app/game_folder.hpp"

namespace ledgehound {
namespace {

int ticks_in(TickClock& clock, int frames, double frame_seconds) {
    int ticks = 0;
    while (frames-- > 0) {
        clock.advance(frame_seconds);
        while (clock.take_tick()) ++ticks;
    }
    return ticks;
}

TEST(TickClock, GivesSixtyTicksASecondAtAnyFrameRate) {
    for (const int rate : {7, 30, 60, 144, 1000}) {
        TickClock clock;
        EXPECT_EQ(ticks_in(clock, 10 * rate, 1.0 / rate), 600) << rate;
    }
}

TEST(TickClock, BlendsByWhatIsLeftOver) {
    TickClock clock;
    EXPECT_EQ(ticks_in(clock, 1, 1.25 * kTickSeconds), 1);
    EXPECT_NEAR(clock.blend(), 0.25, 1e-9);
}

TEST(TickClock, ALongStallLeavesNoDebt) {
    TickClock clock;
    EXPECT_EQ(ticks_in(clock, 1, 30), to_ticks(TickClock::kLongestFrame));
    EXPECT_EQ(ticks_in(clock, 1, kTickSeconds), 1);
}

TEST(TickClock, DroppingWhatIsOwedKeepsTheBlend) {
    TickClock clock;
    clock.advance(5.25 * kTickSeconds);
    clock.drop_owed();
    EXPECT_FALSE(clock.take_tick());
    EXPECT_NEAR(clock.blend(), 0.25, 1e-9);
}

TEST(TickClock, AFreezeHoldsTheLastTickInFull) {
    TickClock clock;
    clock.freeze(3);
    EXPECT_EQ(ticks_in(clock, 7, kTickSeconds / 2), 0);
    EXPECT_EQ(clock.blend(), 1);
    EXPECT_EQ(ticks_in(clock, 1, kTickSeconds / 2), 1);
}

TEST(TickClock, SpeedAndSlowMotionMultiply) {
    TickClock clock;
    clock.set_speed(0.5);
    clock.set_slow_motion(0.2);
    EXPECT_EQ(ticks_in(clock, 60, kTickSeconds), 6);
}

TEST(TickClock, WhilePausedItGivesOnlySingleSteps) {
    TickClock clock;
    clock.single_step();
    EXPECT_EQ(ticks_in(clock, 60, kTickSeconds), 1);
    clock.set_paused(false);
    EXPECT_EQ(ticks_in(clock, 2, kTickSeconds), 2);
}

class RunTest : public testing::Test {
protected:
    /// `more` holds further members of the level.
    LoadedLevel level(const std::string& more) const {
        return LoadedLevel::read(folder.write(
            "level.json",
            R"({"tiles": ["", "", "", "##########"], "player": {"at": [1, 3]})" + more + "}"));
    }

    static void run_right(ledgehound::Run& run, Tick ticks) {
        while (ticks-- > 0) run.step({Button::Right});
    }

    GameFolder folder;
};

TEST_F(RunTest, TheSameJumpTakesTheSamePathAtAnyFrameRate) {
    const auto path_at = [&](int rate) {
        ledgehound::Run run(level(""), 0);
        std::vector<Vec2> path;
        for (int frame = 0; frame < rate; ++frame) {
            run.clock().advance(1.0 / rate);
            while (run.clock().take_tick()) {
                const bool held = frame >= rate / 6 && frame < rate / 2;
                run.step(held ? Buttons{Button::Right, Button::Jump} : Buttons{});
                path.push_back(run.world().player().body.position);
            }
        }
        return path;
    };
    const auto path = path_at(60);
    EXPECT_LT(std::ranges::min(path, {}, &Vec2::y).y, 1);
    EXPECT_EQ(path_at(30), path);
    EXPECT_EQ(path_at(144), path);
}

TEST_F(RunTest, AWinRecordsItsTimeAndThenShowsResults) {
    ledgehound::Run run(level(R"(, "exit": {"at": [4, 3]})"), 0);
    Tick ticks = 0;
    for (; !run.over() && ticks < 600; ++ticks) run.step({Button::Right});
    EXPECT_FALSE(run.results_due());
    run_right(run, 120);
    EXPECT_TRUE(run.results_due());
    EXPECT_EQ(run.record(), (Record{.finished = true, .ticks = ticks}));
}

TEST_F(RunTest, AnAssistUsedForOneTickSetsNoBest) {
    for (const bool invulnerable : {false, true}) {
        ledgehound::Run run(level(R"(, "exit": {"at": [4, 3]})"), 0);
        run.set_assists(invulnerable ? 1 : 0.9, invulnerable);
        run_right(run, 1);
        run.set_assists(1, false);
        run_right(run, 120);
        EXPECT_EQ(run.record(), Record{.finished = true});
    }
}

TEST_F(RunTest, ADeathLeadsToARetryAfterABeat) {
    ledgehound::Run run(level(R"(, "bounds": [0, 0, 30, 4])"), 0);
    for (int i = 0; i < 600 && run.world().outcome() != Outcome::Dead; ++i) run_right(run, 1);
    EXPECT_FALSE(run.retry_due());
    run_right(run, 60);
    ASSERT_TRUE(run.retry_due());
    run.retry();
    EXPECT_FALSE(run.retry_due());
    EXPECT_EQ(run.world().outcome(), Outcome::Playing);
    EXPECT_EQ(run.world().score().deaths, 1);
}

TEST_F(RunTest, ABlowFreezesTheClockBriefly) {
    ledgehound::Run run(
        level(R"(, "enemies": [{"archetype": "grunt", "at": [3, 3], "relentless": true}])"), 0);
    const int health = run.world().player().health;
    for (int i = 0; i < 600 && run.world().player().health == health; ++i) run.step({});
    EXPECT_EQ(ticks_in(run.clock(), 2, kTickSeconds), 0);
    EXPECT_GT(ticks_in(run.clock(), 10, kTickSeconds), 0);
}

TEST_F(RunTest, APausedClockRetracesADeathAndARunningOneUndoesIt) {
    ledgehound::Run run(level(R"(, "bounds": [0, 0, 30, 4])"), 0);
    while (!run.retry_due()) run_right(run, 1);
    run.retry();
    const Tick end = run.timeline().now();
    run.clock().set_paused(true);
    run.step_back(1);
    EXPECT_EQ(run.world().outcome(), Outcome::Dead);
    EXPECT_FALSE(run.retry_due());
    run.step_back(end - 11);
    while (run.timeline().now() < end) run.step({});
    EXPECT_EQ(run.world().score().deaths, 1);
    EXPECT_EQ(run.world().tick(), 0);

    run.step_back(end - 10);
    run.clock().set_paused(false);
    while (run.timeline().now() < end) run.step({});
    EXPECT_EQ(run.world().score().deaths, 0);
}

TEST(Run, AReloadOverAPitIsNotWhereSheComesBack) {
    const GameFolder folder;
    const auto level = [&](const std::string& floor, const std::string& x) {
        return LoadedLevel::read(folder.write(
            "a.json", R"({"tiles": [")" + floor + R"("], "player": {"at": [)" + x + ", 0]}}"));
    };
    ledgehound::Run run(level("######", "1"), 0);
    run = run.carried_on_in(level("...###", "5"));
    EXPECT_EQ(run.world().player().body.position.x, 1);
    for (int tick = 0; tick < 600 && !run.retry_due(); ++tick) run.step({});
    ASSERT_TRUE(run.retry_due());
    run.retry();
    EXPECT_EQ(run.world().player().body.position.x, 5);
}

}  // namespace
}  // namespace ledgehound
