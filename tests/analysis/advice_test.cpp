#include "analysis/advice.hpp"

#include "support/levels.hpp"

namespace ledgehound {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Rows advice_for(const Rows& rows, const std::string& more = "") {
    Rows lines;
    for (const Advice& advice : advise(stage_of(rows, more))) {
        lines.push_back(advice.place + ": " + advice.message);
    }
    return lines;
}

/// A hall, and to its right a closed cell whose floor is at y = 4.
const Rows kHallAndCell{"##############", "#......#.....#", "#......#.....#", "#P...X.#.....#",
                        "##############"};

/// A shaft 9 deep between the start and the exit, with `bottom` as its last two rows.
Rows shaft(const std::string& above_bottom, const std::string& bottom) {
    Rows rows{"..........", ".P......X."};
    rows.insert(rows.end(), 8, "####..####");
    rows.insert(rows.end(), {above_bottom, bottom});
    return rows;
}

TEST(Advice, NamesSpawnsInWallsAndOverPitsOrSpikes) {
    EXPECT_THAT(
        advice_for({"........##..", "........##..", ".P.g.g..##..", "###.#^######", "###.########"},
                   R"("checkpoints": [{"at": [9, 2]}])"),
        ElementsAre("enemies[0].at: this is over a pit", "enemies[1].at: this is on or over spikes",
                    HasSubstr("checkpoints[0].at: this is inside a wall")));
}

TEST(Advice, NamesASpawnThatIsWhollyInsideSpikes) {
    EXPECT_THAT(advice_for({"", "", "", "", "", "P.......g", "############"},
                           R"("terrain": [{"kind": "spikes", "rect": [5, 0, 7, 7]}])"),
                ElementsAre("enemies[0].at: this is on or over spikes"));
}

TEST(Advice, NamesAnExitOutOfReachAndSaysWhere) {
    const auto all = advise(stage_of({"#######", "#..#..#", "#P.#X.#", "#######"}));
    ASSERT_EQ(all.size(), 1U);
    EXPECT_EQ(all[0].place, "exit.at");
    EXPECT_EQ(all[0].at, (Vec2{4.5, 3}));
}

TEST(Advice, APickupMayHangWithinAJumpButNotAboveOneNorBehindAWall) {
    EXPECT_THAT(advice_for({"....", ".P..", "####"},
                           R"("pickups": [{"at": [2, -4]}, {"at": [2, -8], "kind": "relic"}])"),
                ElementsAre("pickups[1].at: the player cannot reach this relic"));
    EXPECT_THAT(advice_for(kHallAndCell, R"("pickups": [{"at": [3, 2]}, {"at": [9, 4]}])"),
                ElementsAre(HasSubstr("pickups[1]")));
}

TEST(Advice, AWallTooHighToJumpKeepsHerFromAPickupUnderTheOpenSky) {
    const auto behind_wall = [](std::size_t height) {
        Rows rows(height - 1, "...#...");
        rows.insert(rows.end(), {".P.#...", "#######"});
        return advice_for(rows, R"("pickups": [{"at": [5, )" + std::to_string(height) + "]}]");
    };
    EXPECT_THAT(behind_wall(10), ElementsAre(HasSubstr("pickups[0]")));
    EXPECT_THAT(behind_wall(2), IsEmpty());
}

TEST(Advice, ADoorIsAWallUnlessItHasALever) {
    const Rows rows{"############", "#..........#", "#P.X.....g.#", "############"};
    const std::string door = R"("terrain": [{"rect": [6, 1, 1, 2], "door": {"name": "gate"}}],
                                "pickups": [{"at": [10, 3]}])";
    EXPECT_THAT(advice_for(rows, door),
                ElementsAre(HasSubstr("pickups[0]"), HasSubstr("enemies[0]")));
    EXPECT_THAT(advice_for(rows, door + R"(, "levers": [{"at": [2, 3], "doors": ["gate"]}])"),
                IsEmpty());
}

TEST(Advice, AShaftIsATrapUnlessItKillsOrHasAWayOut) {
    const Rows trap = shaft("####..####", "##########");
    EXPECT_THAT(advice_for(trap), ElementsAre(HasSubstr("at [5, 11] and never leave")));
    EXPECT_THAT(advice_for(shaft("####..####", "####..####")), IsEmpty());
    EXPECT_THAT(advice_for(shaft("####.^####", "##########")), IsEmpty());
    EXPECT_THAT(advice_for(trap, R"("terrain": [{"kind": "one_way", "rect": [4, 7, 2, 0.25]}])"),
                IsEmpty());
}

TEST(Advice, ADropFromTheStartIntoASandboxIsNoTrap) {
    Rows rows{".P.........."};
    rows.insert(rows.end(), 9, "###.........");
    rows.emplace_back("############");
    EXPECT_THAT(advice_for(rows), IsEmpty());
}

TEST(Advice, AHugeLevelIsNotBakedAndSaysSo) {
    std::string floor;
    for (int i = 0; i < 700; ++i) floor += "##..";
    const auto stage = stage_of(Rows{"P", floor});
    const std::vector<Advice> all = advise(stage);
    ASSERT_EQ(all.size(), 1U);
    EXPECT_THAT(all[0].message, HasSubstr("too large"));
    EXPECT_FALSE(stage->role("hero").baked());
}

TEST(Advice, AnEnemyMustBeAbleToWalkTeleportOrShootToHer) {
    const auto in_cell = [](const std::string& archetype, const Rows& rows) {
        return advice_for(rows,
                          R"("enemies": [{"at": [11, 4], "archetype": ")" + archetype + "\"}]");
    };
    Rows with_slit = kHallAndCell;
    with_slit[3][7] = '.';
    for (const std::string archetype : {"grunt", "archer", "turret"}) {
        EXPECT_THAT(in_cell(archetype, kHallAndCell),
                    ElementsAre("enemies[0].at: this enemy can never reach the player"));
    }
    EXPECT_THAT(in_cell("wraith", kHallAndCell), IsEmpty());
    EXPECT_THAT(in_cell("turret", with_slit), IsEmpty());
    EXPECT_THAT(in_cell("hound", with_slit), IsEmpty());
}

}  // namespace
}  // namespace ledgehound
