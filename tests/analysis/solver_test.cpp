#include "analysis/solver.hpp"

#include "support/levels.hpp"
#include "support/replay.hpp"

namespace ledgehound {
namespace {

/// The end of the solver's run, replayed in a fresh world.
Attempt solved(Rows rows, const std::string& more = "") {
    const auto stage = stage_of(std::move(rows), more);
    return replay(stage, solve(stage).value_or(Inputs{}), false);
}

Attempt fought(Rows rows, const std::string& more = "") {
    const auto stage = stage_of(std::move(rows), more);
    return replay(stage, solve_with_enemies(stage).value_or(Inputs{}), true);
}

MATCHER(WonUnhurt, "") {
    *result_listener << "tick " << arg.now() << ", " << arg.hits << " hits";
    return arg.won() && arg.hits == 0;
}

/// A floor at y = 12 with the player at its left end.
Rows yard(int width) {
    Rows rows = flat(width, 12);
    rows[11][1] = 'P';
    return rows;
}

/// The same, ending in a pit at x = 8.
Rows brink(int width) {
    Rows rows = yard(width);
    rows[12].replace(8, width - 8, width - 8, '.');
    return rows;
}

std::string exit_at(double x, double y) {
    return R"("exit": {"at": [)" + std::to_string(x) + ", " + std::to_string(y) + "]}";
}

TEST(Solver, WinsWhenSheStartsAtTheExit) {
    EXPECT_THAT(solved(yard(6), exit_at(1.5, 12)), WonUnhurt());
    EXPECT_THAT(solved(yard(6), exit_at(3, 4) + R"(, "player": {"at": [3, 4]})"), WonUnhurt());
}

TEST(Solver, ReachesAnExitOnASlopeOrUnderALowCeiling) {
    EXPECT_THAT(solved({"......./", "....../#", "P..../##", "########"}, exit_at(6.5, 1.5)),
                WonUnhurt());
    EXPECT_THAT(solved({"...######", "...######", ".........", "P.......X", "#########"}),
                WonUnhurt());
}

TEST(Solver, JumpsToAnExitInTheAir) {
    EXPECT_THAT(solved(yard(20), exit_at(10, 5.5)), WonUnhurt());
}

TEST(Solver, KnowsHowHighAStrongAirJumpGoes) {
    // The only way in is over a wall that two plain jumps would not clear.
    Rows rows = brink(30);
    for (std::string& row : rows) row[9] = '#';
    EXPECT_THAT(solved(rows, exit_at(11, 12) + R"(, "archetypes": {"hero": {"movement":
        {"air_jumps": 2, "air_jump_scale": 2}}})"),
                WonUnhurt());
}

TEST(Solver, LeapsToAnExitFarOverAPit) {
    EXPECT_THAT(solved(brink(30), exit_at(21, 12)), WonUnhurt());
}

TEST(Solver, FallsThroughAnExitDownACrookedShaft) {
    Rows rows(30, "####...#####");
    rows[0] = rows[2] = "............";
    rows[1] = ".P..........";
    for (int y = 12; y < 20; ++y) rows[y] = "####.......#";
    for (int y = 20; y < 30; ++y) rows[y] = "####^^^#...#";
    rows[19] = "####...^...#";
    EXPECT_THAT(solved(rows, exit_at(9.5, 29)), WonUnhurt());
}

TEST(Solver, SteersTheOpeningFallIntoTheExit) {
    EXPECT_THAT(solved(flat(30, 25), exit_at(12, 12) + R"(, "player": {"at": [2, 2]})"),
                WonUnhurt());
}

TEST(Solver, JumpsFromALiftAtTheTopOfItsRun) {
    const std::string lift = R"(, "terrain": [{"kind": "one_way", "rect": [9, 12, 3, 0.25],
                                               "move": {"by": [[0, -20]], "speed": 3}}])";
    EXPECT_THAT(solved(brink(30), exit_at(16, -11) + lift), WonUnhurt());
}

TEST(Solver, StartsOnGroundThatCrumblesOrMoves) {
    const Rows rows{"............", ".P.........X", ".......#####"};
    for (const std::string what : {R"("crumble": {"delay": 0.3, "respawn": 0})",
                                   R"("move": {"by": [[0, 8]], "speed": 4})"}) {
        EXPECT_THAT(solved(rows, R"("terrain": [{"rect": [0, 2, 3, 0.5], )" + what + "}]"),
                    WonUnhurt());
    }
}

TEST(Solver, DashesOverSpikesUnderACeilingTooLowForAJump) {
    EXPECT_THAT(solved({"########################", "........................",
                        "P....^^.......^^.......X", "########################"}),
                WonUnhurt());
}

TEST(Solver, CrossesSpikesWhenThereIsNoOtherWay) {
    const Attempt end = solved({"########################", "........................",
                                "P....^^^^^^^^^^^^......X", "########################"});
    EXPECT_TRUE(end.won());
    EXPECT_GT(end.hits, 0);
}

/// A door too tall to jump.
std::string door(int x, const std::string& name, bool open = false) {
    return R"({"rect": [)" + std::to_string(x) + R"(, 0, 1, 12], "door": {"name": ")" + name +
           R"(", "open": )" + (open ? "true" : "false") + "}}";
}

std::string lever(double x, double y, const std::string& name) {
    return R"({"at": [)" + std::to_string(x) + ", " + std::to_string(y) + R"(], "doors": [")" +
           name + R"("]})";
}

TEST(Solver, ThrowsARowOfLeversInOrder) {
    std::string doors;
    std::string levers;
    for (int i = 6; i > 0; --i) {
        doors += door(i * 6, std::to_string(i)) + (i > 1 ? ", " : "");
        levers += lever(i * 6 - 2, 12, std::to_string(i)) + (i > 1 ? ", " : "");
    }
    EXPECT_THAT(solved(yard(44), exit_at(42, 12) + R"(, "terrain": [)" + doors +
                                     R"(], "levers": [)" + levers + "]"),
                WonUnhurt());
}

TEST(Solver, ThrowsALeverTwice) {
    // The first lever opens the way to the second, and shuts the way out.
    const Attempt end =
        solved(flat(40, 12), exit_at(38, 12) + R"(, "player": {"at": [20, 12]}, "terrain": [)" +
                                 door(10, "a") + ", " + door(30, "a", true) + ", " + door(34, "b") +
                                 R"(], "levers": [)" + lever(22, 12, "a") + ", " +
                                 lever(3, 12, "b") + "]");
    EXPECT_THAT(end, WonUnhurt());
    EXPECT_EQ(end.levers(), (std::vector{false, true}));
}

TEST(Solver, ThrowsTheSnakeThroughASlit) {
    // Level with her chest, and then so high that she must throw in a jump.
    for (const int y : {12, 8}) {
        Rows rows = flat(30, 12);
        for (int row = 0; row < 12; ++row)
            rows[row].replace(0, 6, row == y - 1 ? "......" : "######");
        EXPECT_THAT(solved(rows, exit_at(28, 12) + R"(, "player": {"at": [15, 12]}, "terrain": [)" +
                                     door(22, "a") + R"(], "levers": [)" + lever(1, y, "a") + "]"),
                    WonUnhurt())
            << y;
    }
}

TEST(Solver, ThrowsALeverFromBeyondTheDoorThatItShuts) {
    EXPECT_THAT(
        solved(yard(30), exit_at(28, 12) + R"(, "terrain": [)" + door(10, "a", true) + ", " +
                             door(22, "a") + R"(], "levers": [)" + lever(5, 12, "a") + "]"),
        WonUnhurt());
}

TEST(Solver, PlaysAnyArchetypeThatMoves) {
    const Rows rows{"..............", "..............", "..............",
                    ".............X", ".....#####.###", "##############"};
    for (const std::string name : {"grunt", "hound", "brute", "archer", "wraith", "warden"}) {
        EXPECT_THAT(solved(rows, R"("player": {"at": [1, 5], "archetype": ")" + name + "\"}"),
                    WonUnhurt())
            << name;
    }
}

TEST(Solver, TeleportsThroughWallsAsAWraith) {
    Rows rows = flat(70, 12);
    for (std::string& row : rows) row[8] = row[35] = row[60] = '#';
    EXPECT_THAT(
        solved(rows, exit_at(66, 12) + R"(, "player": {"at": [2, 12], "archetype": "wraith"})"),
        WonUnhurt());
}

TEST(Solver, FindsNothingWhereThereIsNoWay) {
    EXPECT_FALSE(solve(stage_of(yard(10))));
    EXPECT_FALSE(solve(stage_of(yard(20), exit_at(10, 2))));
    EXPECT_FALSE(solve(stage_of(brink(60), exit_at(50, 12))));
    EXPECT_FALSE(solve(stage_of(yard(20), exit_at(18, 12) + R"(, "terrain": [)" + door(10, "a") +
                                              R"(], "levers": [)" + lever(14, 12, "a") + "]")));
    EXPECT_FALSE(solve(stage_of(brink(30), exit_at(2, 12) + R"(, "player": {"at": [28, 12]})")));
    EXPECT_FALSE(solve(stage_of(
        flat(9, 3), exit_at(7, 3) + R"(, "player": {"at": [1, 3], "archetype": "turret"})")));
}

TEST(Solver, FetchesAPickupFromBeyondTheExit) {
    const auto stage =
        stage_of(yard(20), exit_at(8, 12) + R"(, "pickups": [{"at": [15, 12]}, {"at": [15, 1]}])");
    EXPECT_EQ(replay(stage, fetch(stage, 0).value_or(Inputs{}), false).world.score().coins, 1);
    EXPECT_FALSE(fetch(stage, 1));
}

TEST(SolverWithEnemies, CutsThroughGuardsInACorridorUnhurt) {
    const Attempt end =
        fought({"################################", "................................",
                "P........g.....g..g......g.....X", "################################"});
    EXPECT_THAT(end, WonUnhurt());
    EXPECT_GT(end.world.score().kills, 0);
}

TEST(SolverWithEnemies, SlaysTheBossToOpenTheExit) {
    const Attempt end = fought(yard(30), exit_at(4, 12) + R"(, "enemies": [
        {"archetype": "warden", "at": [25, 12], "facing": "left", "boss": true}])");
    EXPECT_THAT(end, WonUnhurt());
    EXPECT_EQ(end.world.score().kills, 1);
}

TEST(SolverWithEnemies, DodgesArrowsWhileSheWaitsForAFerry) {
    Rows rows = brink(44);
    rows[12].replace(40, 4, "####");
    rows[4].replace(12, 2, "##");
    EXPECT_THAT(fought(rows, exit_at(42, 12) + R"(,
        "terrain": [{"rect": [30, 12, 3, 0.5], "move": {"by": [[-20, 0]], "speed": 3}}],
        "enemies": [{"archetype": "turret", "at": [12.2, 4], "relentless": true}])"),
                WonUnhurt());
}

TEST(SolverWithEnemies, WinsTheSamplerWithItsWholeCast) {
    const auto stage = shipped_stage("sample.json");
    EXPECT_TRUE(replay(stage, solve_with_enemies(stage).value_or(Inputs{}), true).won());
}

TEST(Solver, ClimbsToAnExitAndToALeverOnLadders) {
    Rows rows(14, "...H......H.");
    rows.insert(rows.end(), {"P..H......H.", "############"});
    EXPECT_THAT(
        solved(rows, R"("exit": {"at": [10.5, 3]}, "levers": [{"at": [4.4, 4], "doors": ["gate"]}],
                                "terrain": [{"rect": [6, -20, 1, 35], "door": {"name": "gate"}}])"),
        WonUnhurt());
}

TEST(Solver, FetchesClawsForAWallThatNeedsThem) {
    Rows rows{"....................", "..................X."};
    rows.insert(rows.end(), 11, "..............######");
    rows.insert(rows.end(), {"........P.....######", "####################"});
    EXPECT_FALSE(solve(stage_of(rows)));
    EXPECT_THAT(solved(rows, R"("pickups": [{"kind": "claws", "at": [1.5, 10.5]}])"), WonUnhurt());
}

TEST(Solver, TakesASpringToAnExitInMidAir) {
    EXPECT_THAT(solved(yard(16), R"("exit": {"at": [9, -2]},
                                    "terrain": [{"rect": [8, 11.5, 1, 0.5], "spring": 13}])"),
                WonUnhurt());
}

}  // namespace
}  // namespace ledgehound
