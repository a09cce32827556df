#include "nav/route/explain.hpp"

#include "support/levels.hpp"

namespace ledgehound {
namespace {

using testing::HasSubstr;

/// Asks a grunt the way from the player's place to the exit's.
struct Question {
    explicit Question(Level level) : stage(stage_of(std::move(level))) {}
    explicit Question(Rows rows, const std::string& more = "")
        : Question(level_of(std::move(rows), more)) {}

    Router& router() const { return stage->role("grunt").router(); }
    Explanation ask() const { return ask(*stage->level().exit); }
    Explanation ask(Vec2 point) const {
        const Spot from = router().surfaces().spot_at(stage->level().player.at, 0);
        return explain(router(), from, point, 0);
    }
    Rejection miss() const { return ask().rejections.at(0); }

    std::shared_ptr<const Stage> stage;
};

/// Ground from x = 0 to 10, then after `gap` a block `rise` higher.
Question two_blocks(double gap, double rise) {
    Level level = level_of({"P", "#"});
    level.tiles.clear();
    level.terrain = {{.polygon = corners({{0, 1}, {10, 3}})},
                     {.polygon = corners({{10 + gap, 1 - rise}, {20 + gap, 3}})}};
    level.bounds = {{0, -20}, {20 + gap, 3}};
    level.exit = Vec2{15 + gap, 1 - rise};
    return Question(level);
}

TEST(Explain, CountsTheLinksOfARoute) {
    const Question question(Rows{"P.....X", "###.###"});
    EXPECT_EQ(question.ask().summary, "1 link");
    EXPECT_TRUE(question.ask().rejections.empty());
    EXPECT_EQ(question.ask({1.5, 1}).summary, "a walk");
}

TEST(Explain, APointInTheAirMeansTheGroundBelowIt) {
    const Question question(Rows{"P.....X", "###.###"});
    EXPECT_EQ(question.ask({6.5, -5}).goal, question.ask().goal);
}

TEST(Explain, TooHighByTheAmountThatItSays) {
    const Rejection miss = two_blocks(0, 6).ask().rejections.at(0);
    ASSERT_THAT(miss.reason, HasSubstr("too high"));
    const double amount = std::stod(miss.reason);
    EXPECT_THAT(miss.spot, IsNear(Vec2{10, -5}, 0.6));
    EXPECT_NEAR(bounds_of(miss.arc).min.y, miss.spot.y + amount, 0.1);
    EXPECT_EQ(two_blocks(0, 6 - amount - 0.15).ask().summary, "1 link");
    EXPECT_THAT(two_blocks(0, 6 - amount + 0.25).ask().summary, HasSubstr("too high"));
}

TEST(Explain, TooFarByTheAmountThatItSays) {
    const Rejection miss = two_blocks(12, 0).miss();
    ASSERT_THAT(miss.reason, HasSubstr("too far"));
    const double amount = std::stod(miss.reason);
    EXPECT_THAT(miss.spot, IsNear(Vec2{22, 1}, 0.6));
    EXPECT_EQ(two_blocks(12 - amount - 0.4, 0).ask().summary, "1 link");
    EXPECT_THAT(two_blocks(12 - amount + 0.2, 0).ask().summary, HasSubstr("too far"));
}

TEST(Explain, AVeryWideGapIsStillMeasured) {
    EXPECT_NEAR(std::stod(two_blocks(60, 0).miss().reason),
                std::stod(two_blocks(12, 0).miss().reason) + 48, 0.11);
}

TEST(Explain, NamesTheFirstOfTwoGaps) {
    const Question question(Rows{"P...............................................X",
                                 "###..........##########################........##"},
                            R"("archetypes": {"grunt": {"movement": {"run_speed": 3}}})");
    EXPECT_THAT(question.miss().reason, HasSubstr("too far"));
    EXPECT_THAT(question.miss().spot, IsNear(Vec2{13, 1}, 0.6));
}

TEST(Explain, HeadHitsALowCeiling) {
    Rows rows(8, "###############");
    rows.insert(rows.end(), {"...............", ".P...........X.", "#####.....#####"});
    const Rejection miss = Question(rows).miss();
    EXPECT_EQ(miss.reason, "head hits here");
    EXPECT_NEAR(miss.spot.y, 8, 0.05);
}

TEST(Explain, AWallIsBlamedBeforeTheCeilingAboveIt) {
    Rows rows(8, "###########");
    rows.insert(rows.end(), {".....#.....", ".....#.....", ".P...#...X.", "###########"});
    const Rejection miss = Question(rows).miss();
    EXPECT_EQ(miss.reason, "wall in the way");
    EXPECT_NEAR(miss.spot.x, 5, 0.05);
}

TEST(Explain, SpikesTooWideToJump) {
    const Rejection miss = Question(Rows{".P..^^^^^^^^^^^^..X.", "####################"}).miss();
    EXPECT_THAT(miss.reason, HasSubstr("spikes"));
    EXPECT_TRUE((Span{5, 16}.contains(miss.spot.x)));
}

TEST(Explain, ASealedCellarIsUnderTheFloor) {
    const Question question(Rows{".P.......", "#########", "#.......#", "#...X...#", "#########"});
    EXPECT_EQ(question.miss().reason, "floor in the way");
}

TEST(Explain, TheFirstShutDoorUntilItOpens) {
    const Question question(Rows{".P..................X.", "######################"},
                            R"("terrain": [
        {"rect": [6, -9, 1, 10], "door": {"name": "near"}},
        {"rect": [16, -9, 1, 10], "door": {"name": "far"}}],
        "levers": [{"at": [3, 1], "doors": ["near", "far"]}])");
    EXPECT_EQ(question.miss().reason, "door is shut");
    EXPECT_NEAR(question.miss().spot.x, 6.5, 0.6);

    Switches switches(question.stage->terrain());
    switches.toggle_doors("near", 0);
    question.router().observe(switches, 1);
    EXPECT_NEAR(question.miss().spot.x, 16.5, 0.6);
    switches.toggle_doors("far", 0);
    question.router().observe(switches, 1);
    EXPECT_EQ(question.ask().summary, "a walk");
}

TEST(Explain, AShutDoorComesBeforeAGapBeyondIt) {
    const Question question(
        Rows{".P...........................X", "############................##"},
        R"("terrain": [{"rect": [6, -9, 1, 10], "door": {"name": "gate"}}],
                               "levers": [{"at": [3, 1], "doors": ["gate"]}])");
    EXPECT_EQ(question.ask().summary, "no route: door is shut");
}

TEST(Explain, NowhereToStand) {
    const Question question(Rows{"......#####.......",  //
                                 "P.............^^^.",  //
                                 "###.##############",  //
                                 "###.##############",  //
                                 "###.##############"});
    const auto reason = [&](Vec2 point) {
        const Explanation answer = question.ask(point);
        EXPECT_EQ(answer.summary, "no route: nowhere to stand");
        return answer.rejections.at(0).reason;
    };
    EXPECT_EQ(reason({3.5, 3.5}), "no ground below");
    EXPECT_EQ(reason({8.5, 1.5}), "it does not fit");
    EXPECT_EQ(reason({15.5, 0}), "spikes here");
    EXPECT_EQ(reason({12, 4}), "inside the wall");
}

}  // namespace
}  // namespace ledgehound
