// The real editor in a real window.
#include <gmock/gmock.h>

#include "app/window_fixture.hpp"
#include "level/level_reader.hpp"

namespace ledgehound {
namespace {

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

TEST_F(WindowTest, NewAndOpenKeepUnsavedWorkAndThePacksArchetypes) {
    folder.write("pack/campaign.json", "{\"levels\": [\"a.json\"]} // Mine.");
    folder.write("pack/archetypes.json", R"({"archetypes": {"butler": {"health": 1}}})");
    start({"edit", folder.write("pack/a.json", R"({
        "tiles": ["........", "........", "........", "########"], "player": {"at": [1, 3]},
        "exit": {"at": [7, 3]}, "enemies": [{"archetype": "butler", "at": [5, 3]}]})")});
    await({"graph of butler: "});
    xdotool({"key", "ctrl+a", "ctrl+f", "w"});
    await({"the solver wins"});

    xdotool({"key", "ctrl+shift+n"});
    await({"asking: A name for the new level"});
    xdotool({"key", "Return"});
    await({"asking: This level has edits"});
    xdotool({"key", "Return"});
    await({"screen: edit level"});
    EXPECT_THAT(folder.read("pack/a.json"), testing::HasSubstr(R"("exit": {"at": [1, 3]})"));
    EXPECT_FALSE(exists(folder / "pack/level.json"));

    await({"graph of grunt: "});
    xdotool({"key", "ctrl+s"});
    await({"added to the end of its pack"});
    EXPECT_EQ(folder.read("pack/campaign.json"),
              "{\"levels\": [\n  \"a.json\",\n  \"level.json\"\n]} // Mine.");

    xdotool({"key", "ctrl+o"});
    await({"asking: Open a level"});
    // The field takes a frame to get the focus.
    xdotool({"key", "ctrl+a", "ctrl+a", "type", "a"});
    xdotool({"key", "Return"});
    await({"graph of butler: "});
}

}  // namespace
}  // namespace ledgehound
