// The real program in a real window, worked with real key presses.
#include <gmock/gmock.h>

#include "app/window_fixture.hpp"
#include "replay/recording.hpp"

namespace ledgehound {
namespace {

TEST_F(WindowTest, AFileRewrittenUnderTheGameIsReloadedAroundThePlayer) {
    const auto level = [](const std::string& more) {
        return R"({"tiles": ["........", "........", "########"], )" + more + "}";
    };
    const auto file = folder.write("live.json", level(R"("player": {"at": [1, 2]})"));
    start({"play", file});
    await({"screen: play live"});

    folder.write("live.json", level(R"("player": {"at": [1]})"));
    await({"player.at: error"});
    xdotool({"key", "space"});
    await({"player landed at 1.0"});

    // As editors save that rename. She wins only if she has stayed where she was.
    rename(folder.write("draft", level(R"("player": {"at": [7, 2]}, "exit": {"at": [1, 2]})")),
           file);
    await({"reloaded"});
    await({"player won at 1.0"});
}

TEST_F(WindowTest, SavingTheArchetypesReloadsTheLevelWithThem) {
    set_run_speed("hero", "0");
    start({"play", folder / "levels/first.json"});
    await({"screen: play first"});
    xdotool({"keydown", "Right", "key", "space"});
    await({"player landed at 1.0"});
    set_run_speed("hero", "8");
    await({"reloaded"});
    await({"player won"});
}

TEST_F(WindowTest, ASignalKeepsTheArenasScoreAndTheWholeRecording) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        std::filesystem::remove(folder / "data/ledgehound/progress.json");
        const auto file = folder / (std::to_string(signal) + ".replay");
        start({"play", folder / "levels/arena.json", "--record", file});
        await({"screen: play arena"});
        wait_until(
            [this] {
                xdotool({"key", "x"});
                return folder.read("data/ledgehound/progress.json").find("best_score") !=
                       std::string::npos;
            },
            "a score");
        EXPECT_EQ(game->stop(signal), signal);
        await({"recorded " + file.string()});
        EXPECT_GT(load_recording(file).ticks(), 0);
    }
}

TEST_F(WindowTest, RealKeysRunAndJumpOverAWallToTheExit) {
    start({"play", folder.write("wall.json", R"({
        "tiles": ["........", "........", "...#....", "########"],
        "player": {"at": [1, 3]}, "exit": {"at": [7.5, 3]}})")});
    await({"screen: play wall"});
    xdotool({"key", "space"});
    await({"player jumped at 1.0"});
    await({"player landed at 1.0"});

    xdotool({"keydown", "Right"});
    bool won = false;
    for (int jumps = 0; jumps < 10 && !won; ++jumps) {
        xdotool({"keydown", "space"});
        won = await({"player won", "player landed"}) == "player won";
        xdotool({"keyup", "space"});
    }
    ASSERT_TRUE(won);
    await({"screen: results"});
}

TEST_F(WindowTest, ProgressIsThereAfterQuittingAndStartingAgain) {
    start({});
    await({"screen: title"});
    press_for("Return", "map with 1 open");
    press_for("Return", "play first");
    xdotool({"keydown", "d"});
    await({"screen: results"});
    xdotool({"keyup", "d"});
    press_for("Return", "play second");
    press_for("Escape", "pause");
    // From the top of the menu round to "Quit game". In one go, so that the key cannot repeat.
    xdotool({"key", "--delay", "0", "Up", "Return"});
    EXPECT_EQ(game->exit_status(), 0);

    start({});
    await({"screen: title"});
    press_for("Return", "map with 2 open");
    press_for("Return", "play second");
}

TEST_F(WindowTest, ADamagedSaveIsReportedAndTheMouseWorksMenus) {
    folder.write("data/ledgehound/progress.json", "{\"vers");
    start({});
    await({"set aside"});
    await({"screen: title"});
    xdotool({"mousemove", "320", "145", "click", "1"});
    await({"screen: map with 1 open"});
    EXPECT_EQ(folder.read("data/ledgehound/progress.set-aside-1.json"), "{\"vers");
}

TEST_F(WindowTest, WithNoDisplayItSaysSoInOneLine) {
    for (const std::string name : {"", "nonsense"}) {
        display = name;
        start({});
        EXPECT_EQ(game->exit_status(), 1);
        EXPECT_THAT(folder.read("log"), testing::MatchesRegex("[^\n]*display[^\n]*\n"));
    }
}

}  // namespace
}  // namespace ledgehound
