#include <gmock/gmock.h>

#include <thread>

#include "editor/desk.hpp"
#include "level/data_files.hpp"
#include "level/document.hpp"

namespace ledgehound::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class EditorTest : public testing::Test {
protected:
    void use(std::string_view name) { tools.choose(*std::ranges::find(kTools, name, &Tool::name)); }

    void drag(Vec2 from, Vec2 to, bool shift = false) {
        tools.press({from, 0.2, shift});
        tools.drag({lerp(from, to, 0.5), 0.2, shift});
        tools.drag({to, 0.2, shift});
        tools.release();
    }
    void click(Vec2 at) { drag(at, at); }

    /// Until every thread has caught up with the draft.
    void settle() {
        const Survey& survey = desk.survey;
        for (desk.update(); survey.loading() || survey.baking() || survey.advising();
             desk.update()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    Level level() const {
        const Reading reading(draft.sheet());
        if (!reading.stage) throw std::runtime_error(reading.notes.at(0).text);
        return reading.stage->level();
    }

    Desk desk{Sheet(R"({
        "$mine": {"z": 1, "a": [0.123456789]},
        "Tiles": ["............", "............", "............", "............", "............",
                  "............", "............", "............", "############"],
        "player": {"AT": [1, 8], "$hat": "red"},
        "enemies": [{"at": [10, 8], "$name": "Ёж"}]})",
                    "test")};
    Draft& draft = desk.draft;
    Tools& tools = desk.tools;
};

TEST_F(EditorTest, AnEditChangesOnlyItsOwnTextInWhateverLetterCase) {
    std::string expected = draft.sheet().tidy();
    expected.replace(expected.find(R"("AT": [1, 8])"), 12, R"("AT": [3.5, 8])");
    drag({1, 7.5}, {3.5, 7.5});
    EXPECT_EQ(draft.sheet().tidy(), expected);
    EXPECT_THAT(expected, HasSubstr("0.123456789"));
}

TEST_F(EditorTest, ADragIsOneNamedStepAndOneThatChangesNothingIsNone) {
    use("Block");
    drag({0.5, 8.5}, {5.5, 8.5});
    EXPECT_FALSE(draft.modified());
    drag({3.5, 7.5}, {7.5, 7.5});
    EXPECT_EQ(level().tiles[7], "...#####....");
    EXPECT_EQ(draft.undo_name(), "paint tiles");
    draft.undo();
    EXPECT_FALSE(draft.modified());
    EXPECT_EQ(draft.undo_name(), "");
    draft.redo();
    EXPECT_EQ(level().tiles[7], "...#####....");

    tools.press({{0.5, 0.5}});
    tools.back_out();
    EXPECT_EQ(level().tiles[0], "............");
}

TEST_F(EditorTest, PaintingAboveAndLeftOfTheGridMovesEverythingTogether) {
    use("Ledge");
    drag({-1.5, -0.5}, {0.5, -0.5});
    EXPECT_EQ(level().tiles.front(), "===...........");
    EXPECT_EQ(level().tiles.back(), "..############");
    EXPECT_EQ(level().player.at, (Vec2{3, 9}));
    EXPECT_EQ(level().enemies[0].at, (Vec2{12, 9}));
    EXPECT_EQ(draft.sheet().shift, (Vec2{2, 1}));
}

TEST_F(EditorTest, PolygonsAreDrawnAndReshapedAndACrossingShowsInPlace) {
    use("Polygon");
    for (const Vec2 corner : Points{{2, 2}, {6, 2}, {6, 5}, {2, 5}, {2, 2}}) click(corner);
    drag({4, 2}, {4, 1});
    tools.press_other({{2, 5}});
    EXPECT_EQ(level().terrain.at(0).polygon, (Points{{2, 2}, {4, 1}, {6, 2}, {6, 5}}));

    settle();
    drag({4, 1}, {4, 6});
    settle();
    const Note& note = desk.survey.notes().at(0);
    EXPECT_THAT(note.text, HasSubstr("crosses itself"));
    EXPECT_EQ(note.thing, (Thing{Kind::Piece, 0}));
    EXPECT_EQ(desk.survey.picture()->stage->level().terrain.at(0).polygon[1], (Vec2{4, 1}));
}

TEST_F(EditorTest, APathIsDraggedOutAndItsStopsMoved) {
    use("Rectangle");
    drag({2, 4}, {4, 5});
    drag({3, 3.4}, {8, 3.4});
    drag({8, 3.4}, {8, 1.4});
    drag({8, 4.5}, {7, 4.5});
    EXPECT_THAT(level().terrain.at(0).move->by, ElementsAre(Vec2{4, 0}, Vec2{5, -2}));
}

TEST_F(EditorTest, EveryKindOfThingIsPlacedCopiedMovedAndDeleted) {
    const std::string before = draft.sheet().tidy();
    for (const Tool& tool : kTools) {
        if (tool.action != Tool::Action::Place || tool.kind == Kind::Player) continue;
        SCOPED_TRACE(tool.name);
        tools.choose(tool);
        click({5, 4});
        const Thing placed = *draft.sheet().selection.only();
        const std::size_t count = draft.shapes().size();
        use("Select");
        drag({5, 3.75}, {7, 3.75});
        EXPECT_EQ(draft.shape(placed)->points[0], (Vec2{7, 4}));
        tools.duplicate();
        EXPECT_EQ(draft.shapes().size(), count + (tool.kind == Kind::Exit ? 0 : 1));
        EXPECT_NO_THROW(level());
        drag({4, 1}, {12, 5});
        draft.apply("delete", [](Sheet& sheet) { remove(sheet); });
        EXPECT_EQ(draft.shapes().size(), count - 1);
        EXPECT_NO_THROW(level());
    }
    while (!draft.undo_name().empty()) draft.undo();
    EXPECT_EQ(draft.sheet().tidy(), before);
}

TEST_F(EditorTest, ABoxOfTilesAndThingsIsPastedWithItsUnknownKeys) {
    drag({9, 5}, {11, 9.5});
    tools.copy();
    tools.paste_at({{5, 3.7}});
    EXPECT_EQ(level().tiles[4], "....##......");
    EXPECT_EQ(level().enemies.at(1).at, (Vec2{5, 4}));
    EXPECT_EQ(draft.sheet().text({"enemies", std::size_t{1}, "$name"}), "Ёж");
}

TEST_F(EditorTest, LeversFollowTheirDoorThroughARenameAndADelete) {
    const Thing piece{Kind::Piece, 0};
    draft.apply("build", [&](Sheet& sheet) {
        add_piece(sheet, Material::Solid, {{5, 5}, {6, 8}}, true);
        name_door(sheet, piece, "gate");
        add_marker(sheet, Kind::Lever, {3, 8});
        name_door(sheet, piece, "Hatch");
    });
    EXPECT_THAT(level().levers.at(0).doors, ElementsAre("hatch"));
    click({5.5, 6});
    draft.apply("delete", [](Sheet& sheet) { remove(sheet); });
    EXPECT_THAT(level().levers.at(0).doors, ElementsAre());
}

TEST_F(EditorTest, ReachFollowsTheGeometryAndTheJumpAndAnErrandArrives) {
    use("Rectangle");
    drag({4, 2}, {7, 2});
    settle();
    EXPECT_THAT(desk.reach(), testing::UnorderedElementsAre(true, false));
    draft.apply("tune", [](Sheet& sheet) {
        sheet.set({"archetypes", "grunt", "movement", "jump_height"}, 7.0);
    });
    desk.send({5.5, 2});
    settle();
    EXPECT_THAT(desk.reach(), ElementsAre(true, true));
    ASSERT_TRUE(desk.errand);
    for (int tick = 0; tick < 600; ++tick) desk.step_errand();
    EXPECT_TRUE(desk.errand->arrived);
}

TEST_F(EditorTest, TheSurveyEndsOnTheNewestSheetAndArchetypeWithAFreshBakesGraph) {
    settle();
    use("Rectangle");
    for (const double x : {2, 5, 8}) {
        drag({x, 5}, {x + 1, 5});
        desk.archetype = x == 5 ? "brute" : "grunt";
        desk.update();
    }
    settle();
    const Reading& shown = *desk.survey.graph();
    EXPECT_TRUE(shown.sheet.shares(draft.sheet()));
    EXPECT_EQ(shown.role->archetype.name, "grunt");
    const Reading fresh(draft.sheet());
    EXPECT_EQ(shown.role->router().graph().links().size(),
              fresh.stage->role("grunt").router().graph().links().size());
}

TEST_F(EditorTest, ANewArchetypeGoesToTheSelectedEnemyAndItsDeletionLeavesTheBase) {
    click({10, 7.5});
    desk.update();
    EXPECT_FALSE(desk.add_archetype("Hound"));
    ASSERT_TRUE(desk.add_archetype("Leaper"));
    ASSERT_TRUE(desk.add_archetype("champion"));
    settle();
    EXPECT_EQ(desk.survey.graph()->role->archetype.name, "champion");
    EXPECT_EQ(level().enemies[0].archetype, "champion");
    for (const char* name : {"leaper", "champion"}) {
        draft.apply("delete", [&](Sheet& sheet) { remove_archetype(sheet, name); });
        EXPECT_FALSE(level().cast.contains(name));
    }
    desk.update();
    EXPECT_EQ(level().enemies[0].archetype, "grunt");
    EXPECT_EQ(tools.enemy, "grunt");
}

TEST_F(EditorTest, AMarkerPutNearTheGroundStandsOnIt) {
    settle();
    use("Checkpoint");
    click({5.1, 8.4});
    click({7, 7.4});
    EXPECT_THAT(level().checkpoints, ElementsAre(Vec2{5, 8}, Vec2{7, 8}));
}

TEST(Sheet, AnyJsonObjectCanBeEditedHoweverWrong) {
    EXPECT_THROW(Sheet("[1]", "list"), BadFile);
    EXPECT_THROW(Sheet(R"({"a": 1, "a": 2})", "twice"), BadFile);
    EXPECT_THROW(Sheet("null", "nothing"), BadFile);
    Draft draft(Sheet(R"({"tiles": ["é#", 7], "terrain": [3, {"rect": [1e300]}, {"polygon": [[]]}],
        "player": "her", "enemies": {}, "arena": {"gates": [null]}, "bounds": []})",
                      "wrong"));
    Tools tools(draft);
    tools.select_all();
    tools.duplicate();
    tools.nudge({-1, -1});
    draft.apply("delete", [](Sheet& sheet) { remove(sheet); });
    const Reading reading(draft.sheet());
    EXPECT_FALSE(reading.stage);
    EXPECT_FALSE(reading.notes.empty());
}

TEST(Sheet, AShippedLevelMovedAndMovedBackIsTheSameFile) {
    for (const auto& entry :
         std::filesystem::directory_iterator(data_folder() / "levels/campaign")) {
        const Sheet original(read_file(entry.path()), entry.path());
        Sheet sheet = original;
        for (const Shape& shape : shapes_of(sheet)) sheet.selection.things.insert(shape.thing);
        move(sheet, {0.1, 0.7});
        move(sheet, {-0.1, -0.7});
        sheet.share_if_equal(original);
        EXPECT_TRUE(sheet.shares(original)) << entry.path();
    }
}

}  // namespace
}  // namespace ledgehound::editor
