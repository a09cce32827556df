// The real program in a real window, worked with real key presses.
#include <gmock/gmock.h>

#include "app/window_fixture.hpp"
#include "level/data_files.hpp"
#include "level/level_reader.hpp"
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

class EditorWindowTest : public WindowTest {
protected:
    EditorWindowTest() { screen_size = "960x540"; }

    void edit() {
        start({"edit", folder / "yard.json"});
        await({"graph of grunt: "});
    }

    /// From (4, 6) to (7, 6), as the window first shows the yard.
    void draw_platform() {
        xdotool({"key", "r", "mousemove", "338", "321", "mousedown", "1", "mousemove", "449", "321",
                 "mouseup", "1"});
        await({"edit: draw rectangle"});
    }

    std::vector<Piece> saved_terrain() const {
        return load_level(folder / "yard.json", shipped_cast()).terrain;
    }

    const std::string yard = R"({"$by": "me", // A bare yard.
        "tiles": ["", "", "", "", "", "", "", "", "############"],
        "player": {"at": [1, 8]}, "enemies": [{"at": [10, 8]}]})";
    const std::filesystem::path file = folder.write("yard.json", yard);
};

TEST_F(EditorWindowTest, APlatformDrawnWithTheMouseGivesALinkAndSurvivesUndoRedoSaveAndLoad) {
    edit();
    await({"1 surfaces, 0 links"});
    draw_platform();
    xdotool({"key", "ctrl+z"});
    await({"1 surfaces, 0 links"});
    xdotool({"key", "ctrl+y"});
    await({"2 surfaces, "});
    const std::string log = folder.read("log");
    const int links = std::stoi(log.substr(log.rfind("2 surfaces, ") + 12));
    EXPECT_GT(links, 0);
    xdotool({"key", "ctrl+s", "ctrl+q"});
    EXPECT_EQ(game->exit_status(), 0);

    const std::string saved = folder.read("yard.json");
    ASSERT_EQ(saved_terrain().size(), 1);
    EXPECT_EQ(saved_terrain()[0].polygon, corners({{4, 6}, {7, 6.25}}));
    EXPECT_THAT(saved, testing::HasSubstr(R"("$by": "me")"));
    EXPECT_THAT(saved, testing::HasSubstr(R"("me", // A bare yard.)"));

    edit();
    await({"2 surfaces, " + std::to_string(links) + " links"});
    xdotool({"key", "ctrl+s"});
    await({"Saved"});
    EXPECT_EQ(folder.read("yard.json"), saved);
}

TEST_F(EditorWindowTest, ItAsksBeforeLosingEditsOrAnOutsideChangeAndRecoversFromACrash) {
    edit();
    draw_platform();
    xdotool({"key", "ctrl+q"});
    await({"asking: This level has edits"});
    folder.write("yard.json", yard + "\n");
    xdotool({"key", "Return"});
    await({"asking: Another program"});
    game.reset();
    EXPECT_EQ(folder.read("yard.json"), yard + "\n");

    start({"edit", file});
    await({"asking: The editor was stopped"});
    await({"graph of grunt: "});
    xdotool({"key", "Escape", "ctrl+q"});
    EXPECT_EQ(game->exit_status(), 0);

    start({"edit", file});
    await({"asking: The editor was stopped"});
    await({"graph of grunt: "});
    xdotool({"key", "Return", "ctrl+s"});
    await({"asking: Another program"});
    xdotool({"key", "Return"});
    await({"asking: Save the level as"});
    xdotool(
        {"key", "ctrl+a", "ctrl+a", "type", "mine"});  // The field takes a frame to get the focus.
    xdotool({"key", "Return"});
    await({"Saved"});
    EXPECT_EQ(folder.read("yard.json"), yard + "\n");
    EXPECT_EQ(
        load_level(folder / "data/ledgehound/levels/mine.json", shipped_cast()).terrain.size(), 1);
    EXPECT_TRUE(is_empty(folder / "data/ledgehound/recovery"));
}

TEST_F(EditorWindowTest, TabGoesFromPlayToTheEditorAndBackAndATrialSetsNoRecord) {
    start({"play", folder / "levels/first.json"});
    await({"screen: play first"});
    press_for("Tab", "edit first");
    xdotool({"key", "Tab"});
    await({"trial"});
    xdotool({"keydown", "Right"});
    await({"player won"});
    await({"screen: edit first"});
    EXPECT_FALSE(exists(folder / "data/ledgehound/progress.json"));

    press_for("ctrl+w", "map");
    press_for("Return", "play first");
    press_for("Tab", "edit first");
    const std::string shipped = folder.read("levels/first.json");
    xdotool({"key", "ctrl+s", "ctrl+q"});
    EXPECT_EQ(game->exit_status(), 0);
    EXPECT_EQ(folder.read("levels/first.json"), shipped);
    EXPECT_TRUE(exists(folder / "data/ledgehound/levels/first.json"));
}

TEST_F(EditorWindowTest, ATrialUsesTheArchetypesAsLastSaved) {
    start({"edit", folder / "levels/first.json"});
    await({"graph of grunt: "});
    set_run_speed("hero", "0");
    await({"graph of grunt: "});
    xdotool({"key", "Tab"});
    await({"trial"});
    xdotool({"keydown", "Right", "key", "space"});
    await({"player landed at 1.0"});
}

TEST_F(EditorWindowTest, KeysStillWorkAfterATrialThoughAPanelHadTheFocus) {
    edit();
    xdotool({"mousemove", "800", "500", "click", "1", "key", "Tab"});
    await({"trial"});
    press_for("Tab", "edit yard");
    draw_platform();
    xdotool({"key", "ctrl+s"});
    await({"Saved"});
    EXPECT_EQ(saved_terrain().size(), 1);
}

TEST_F(EditorWindowTest, AFileThatCannotBeWrittenIsSavedAmongThePlayersOwn) {
    start({"edit", folder / "gone/new.json"});
    await({"graph of grunt: "});
    folder.write("gone", "a file where its folder would be");
    xdotool({"key", "ctrl+s"});
    await({"asking: Cannot write"});
    xdotool({"key", "Return"});
    await({"Saved"});
    EXPECT_EQ(load_level(folder / "data/ledgehound/levels/new.json", shipped_cast()).name,
              "My level");
}

}  // namespace
}  // namespace ledgehound
