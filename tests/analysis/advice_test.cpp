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
                ElementsAre("terrain[0].door: no lever works the door \"gate\"",
                            HasSubstr("pickups[0]"), HasSubstr("enemies[0]")));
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

TEST(Advice, ALeverBehindItsOwnDoorOpensNothing) {
    EXPECT_THAT(advice_for({"############", "#..........#", "#P.X.....g.#", "############"},
                           R"("terrain": [{"rect": [6, 1, 1, 2], "door": {"name": "gate"}}],
                              "pickups": [{"at": [10, 3]}], "levers": [{"at": [8, 3], "doors": ["gate"]}])"),
                ElementsAre("levers[0].at: the player cannot reach this lever",
                            HasSubstr("pickups[0]"), HasSubstr("enemies[0]")));
}

TEST(Advice, TwoDoorsThatAreNeverOpenTogetherAreAWall) {
    const auto with_inner_door = [](const std::string& open) {
        return advice_for({"##############", "#............#", "#X.P.........#", "##############"},
                          R"("terrain": [{"rect": [8, 1, 1, 2], "door": {"name": "gate"}},
                                         {"rect": [9, 1, 1, 2], "door": {"name": "gate", "open": )" +
                              open + R"(}}],
                             "pickups": [{"at": [12, 3]}], "levers": [{"at": [5, 3], "doors": ["gate"]}])");
    };
    EXPECT_THAT(with_inner_door("true"), ElementsAre(HasSubstr("pickups[0]")));
    EXPECT_THAT(with_inner_door("false"), IsEmpty());
}

TEST(Advice, APickupNeedsAWayThatTheWholeBodyCanTake) {
    // A rock that is in range through empty air, but too high to get onto.
    const std::string rock = R"("terrain": [{"polygon": [[2, 1], [6, 1], [5.5, 2.5], [2.5, 2.5]]},
        {"kind": "one_way", "rect": [18, 6, 5, 0.25]}, {"kind": "one_way", "rect": [12, 9, 4, 0.25]}],
        "player": {"at": [3, 13]}, "pickups": [{"at": [4, 1]}, {"at": [12, 1]}, {"kind": "heart", "at": [27, 3]}])";
    EXPECT_THAT(advice_for(flat(30, 13), rock),
                ElementsAre("pickups[0].at: the player cannot reach this coin"));
    // A slit that is lower than the player.
    EXPECT_THAT(advice_for({"##########", "#....#...#", "#P.......#", "##########"},
                           R"("pickups": [{"at": [8, 3]}])"),
                ElementsAre(HasSubstr("pickups[0]")));
}

TEST(Advice, APickupBeyondSpikesThatMustBeCrossedIsInReach) {
    EXPECT_THAT(advice_for({"########################", "........................",
                            "X.P..^^^^^^^^^^^^.......", "########################"},
                           R"("pickups": [{"at": [22, 3]}])"),
                IsEmpty());
}

TEST(Advice, ACheckpointMustBeInReachAndLeadToTheExit) {
    const std::string low = R"("checkpoints": [{"at": [4.4, 11]}, {"at": [7, 2]}])";
    EXPECT_THAT(
        advice_for(shaft("####.^####", "##########"), low),
        ElementsAre("checkpoints[0].at: the player cannot reach the exit from this checkpoint"));
    EXPECT_THAT(advice_for(shaft("####.^####", "##########"),
                           low + R"(, "terrain": [{"kind": "one_way", "rect": [4, 7, 2, 0.25]}])"),
                IsEmpty());
    EXPECT_THAT(advice_for(kHallAndCell, R"("checkpoints": [{"at": [9, 4]}])"),
                ElementsAre("checkpoints[0].at: the player cannot reach this checkpoint"));
}

TEST(Advice, ABossMustBeOpenToSomeAttackOrToTheTerrain) {
    const auto boss = [](const Rows& rows, const std::string& archetype,
                         const std::string& more = "") {
        return advice_for(rows, R"("enemies": [{"at": [11, 4], "boss": true, "archetype": ")" +
                                    archetype + "\"}]" + more);
    };
    const auto unkillable =
        testing::Contains("enemies[0].at: this boss cannot be killed, so the exit never opens");
    Rows with_slit = kHallAndCell;
    with_slit[3][7] = '.';
    for (const char* archetype : {"turret", "warden"}) {
        EXPECT_THAT(boss(kHallAndCell, archetype), unkillable);
        EXPECT_THAT(boss(with_slit, archetype), IsEmpty());
    }
    EXPECT_THAT(boss(kHallAndCell, "wraith"), IsEmpty());
    EXPECT_THAT(boss(with_slit, "turret", R"(, "archetypes": {"hero": {"ranged": {"reach": 0}}})"),
                unkillable);
    EXPECT_THAT(boss(kHallAndCell, "turret",
                     R"(, "terrain": [{"rect": [10, 0, 2, 1], "move": {"by": [[0, 3]]}}])"),
                testing::Not(unkillable));
}

TEST(Advice, ABossThatShootsDownFromTooHighCannotBeKilled) {
    const auto on_ledge = [](int y) {
        return advice_for(flat(20, 12), R"("player": {"at": [2, 12]}, "exit": {"at": [18, 12]},
            "terrain": [{"kind": "one_way", "rect": [9, )" +
                                            std::to_string(y) + R"(, 2, 0.25]}],
            "enemies": [{"archetype": "turret", "boss": true, "at": [10, )" +
                                            std::to_string(y) + "]}]");
    };
    EXPECT_THAT(on_ledge(2), ElementsAre(HasSubstr("cannot be killed")));
    EXPECT_THAT(on_ledge(6), IsEmpty());
}

TEST(Advice, NamesThingsOutsideTheLevelOrBuriedInIt) {
    EXPECT_THAT(advice_for({"......###", "......###", "P.....###", "###.#####"}, R"(
        "terrain": [{"rect": [5, 0, 0.2, 1], "door": {"name": "a"}}],
        "pickups": [{"at": [-3, 3]}], "hints": [{"at": [2, 30], "text": "Hello"}],
        "levers": [{"at": [40, 3], "doors": ["a"]}, {"at": [7.5, 2], "doors": ["a"]}, {"at": [2, 3.1], "doors": ["a"]}],
        "arena": {"gates": [[1, 3], [3.5, 3]], "roster": ["grunt"]})"),
                ElementsAre("pickups[0].at: this is outside the bounds",
                            "levers[0].at: this is outside the bounds",
                            "levers[1].at: this is inside a wall",
                            "hints[0].at: this is outside the bounds",
                            "arena.gates[1]: this is over a pit"));
}

TEST(Advice, NamesALeverThatDoesNothingAndAButtonThatDoesNotExist) {
    EXPECT_THAT(advice_for({"......", "P.....", "######"}, R"(
        "terrain": [{"rect": [5, 0, 1, 2], "door": {"name": "a"}}],
        "levers": [{"at": [2, 2], "doors": []}, {"at": [4, 2], "doors": ["a", "A"]}],
        "hints": [{"at": [2, 1], "text": "{Jump}, {retry}, {sword}, {} and { so on } {"}])"),
                ElementsAre("levers[0].doors: this lever has no doors",
                            HasSubstr("levers[1].doors: this lever names the door \"a\" twice"),
                            HasSubstr("hints[0].text: unknown button \"sword\"")));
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

TEST(Advice, KnowsOfLaddersSpringsAndClaws) {
    const std::string coin = R"("pickups": [{"at": [5, 11]})";
    EXPECT_THAT(advice_for(shaft("####..####", "##########"), coin + "]"), testing::Not(IsEmpty()));
    for (const char* way_out : {R"(], "terrain": [{"kind": "ladder", "rect": [4, 2, 1, 9]}])",
                                R"(], "terrain": [{"rect": [4, 10.8, 0.8, 0.2], "spring": 10}])",
                                R"(, {"kind": "claws", "at": [1.5, 2]}])"}) {
        EXPECT_THAT(advice_for(shaft("####..####", "##########"), coin + way_out), IsEmpty())
            << way_out;
    }
}

TEST(Advice, ASpiderMayStartOnACeilingOverAPit) {
    EXPECT_THAT(advice_for({"##########", "#........#", "#P......X#", "####..####"},
                           R"("enemies": [{"archetype": "spider", "at": [5, 1.8]}])"),
                IsEmpty());
}

TEST(Advice, NamesPropsThatAreBuriedAfloatOrOutside) {
    EXPECT_THAT(
        advice_for({"........##", "........##", ".P......##", "##########"},
                   R"("props": [{"at": [3, 3]}, {"at": [5, 1]}, {"at": [9, 2]}, {"at": [40, 3]},
                                        {"kind": "chain", "at": [6, 0]}])"),
        ElementsAre("props[1].at: this does not stand on fixed ground",
                    "props[2].at: this is inside a wall",
                    "props[3].at: this is outside the bounds"));
}

}  // namespace
}  // namespace ledgehound
