#include <gmock/gmock.h>

#include <thread>

#include "editor/editor_state.hpp"
#include "level/data_files.hpp"
#include "level/document.hpp"

namespace ledgehound::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class EditorTest : public testing::Test {
protected:
    void use(std::string_view name) {
        tools.choose(*std::ranges::find(all_tools(), name, &Tool::name));
    }

    void drag(Vec2 from, Vec2 to, bool shift = false) {
        tools.press({from, 0.2, shift});
        tools.drag({lerp(from, to, 0.5), 0.2, shift});
        tools.drag({to, 0.2, shift});
        tools.release();
    }
    void click(Vec2 at) { drag(at, at); }

    /// Until every thread has caught up with the draft.
    void settle() {
        const LiveCheck& live_check = state.live_check;
        for (state.update(); live_check.loading() || live_check.baking() || live_check.advising();
             state.update()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    Level level() const {
        const LoadedDocument loaded(draft.document(), shipped_cast());
        if (!loaded.stage) throw std::runtime_error(loaded.notes.at(0).text);
        return loaded.stage->level();
    }

    EditorState state{LevelDocument(R"({
        "$mine": {"z": 1, "a": [0.123456789]},
        "Tiles": ["............", "............", "............", "............", "............",
                  "............", "............", "............", "############"],
        "player": {"AT": [1, 8], "$hat": "red"},
        "enemies": [{"at": [10, 8], "$name": "Ёж"}]})",
                                    "test")};
    Draft& draft = state.draft;
    Tools& tools = state.tools;
};

TEST_F(EditorTest, AnEditChangesOnlyItsOwnTextInWhateverLetterCase) {
    std::string expected = draft.document().tidy();
    expected.replace(expected.find(R"("AT": [1, 8])"), 12, R"("AT": [3.5, 8])");
    drag({1, 7.5}, {3.5, 7.5});
    EXPECT_EQ(draft.document().tidy(), expected);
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
    EXPECT_EQ(draft.document().shift, (Vec2{2, 1}));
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
    const Note& note = state.live_check.notes().at(0);
    EXPECT_THAT(note.text, HasSubstr("crosses itself"));
    EXPECT_EQ(note.thing, (Thing{ThingKind::Piece, 0}));
    EXPECT_EQ(state.live_check.picture()->stage->level().terrain.at(0).polygon[1], (Vec2{4, 1}));
}

TEST_F(EditorTest, APathIsDraggedOutAndItsStopsMoved) {
    use("Rectangle");
    drag({2, 4}, {4, 5});
    drag({3, 3.4}, {8, 3.4});
    drag({8, 3.4}, {8, 1.4});
    drag({8, 4.5}, {7, 4.5});
    EXPECT_THAT(level().terrain.at(0).move->by, ElementsAre(Vec2{4, 0}, Vec2{5, -2}));
}

TEST_F(EditorTest, AClickPicksTheSmallestThingUnderIt) {
    for (const char* name : {"Coin", "Exit", "Arena gate"}) {
        use(name);
        click({5, 4});
    }
    use("Select");
    click({5, 3.75});
    EXPECT_EQ(draft.document().selection.only()->kind, ThingKind::Pickup);
}

TEST_F(EditorTest, EveryKindOfThingIsPlacedCopiedMovedAndDeleted) {
    const std::string before = draft.document().tidy();
    for (const Tool& tool : all_tools()) {
        if (tool.action != Tool::Action::Place || tool.kind == ThingKind::Player) continue;
        SCOPED_TRACE(tool.name);
        tools.choose(tool);
        click({5, 4});
        const Thing placed = *draft.document().selection.only();
        const std::size_t count = draft.shapes().size();
        use("Select");
        drag({5, 3.75}, {7, 3.75});
        EXPECT_EQ(draft.shape(placed)->points[0], (Vec2{7, 4}));
        tools.duplicate();
        EXPECT_EQ(draft.shapes().size(), count + (tool.kind == ThingKind::Exit ? 0 : 1));
        EXPECT_NO_THROW(level());
        drag({4, 1}, {12, 5});
        draft.apply("delete", [](LevelDocument& document) { remove(document); });
        EXPECT_EQ(draft.shapes().size(), count - 1);
        EXPECT_NO_THROW(level());
    }
    while (!draft.undo_name().empty()) draft.undo();
    EXPECT_EQ(draft.document().tidy(), before);
}

TEST_F(EditorTest, ABoxOfTilesAndThingsIsPastedWithItsUnknownKeys) {
    drag({9, 5}, {11, 9.5});
    tools.copy();
    tools.paste_at({{5, 3.7}});
    EXPECT_EQ(level().tiles[4], "....##......");
    EXPECT_EQ(level().enemies.at(1).at, (Vec2{5, 4}));
    EXPECT_EQ(draft.document().text({"enemies", std::size_t{1}, "$name"}), "Ёж");
}

TEST_F(EditorTest, LeversFollowTheirDoorThroughARenameAndADelete) {
    const Thing piece{ThingKind::Piece, 0};
    draft.apply("build", [&](LevelDocument& document) {
        add_piece(document, Material::Solid, {{5, 5}, {6, 8}}, true);
        name_door(document, piece, "gate");
        add_marker(document, ThingKind::Lever, {3, 8});
        name_door(document, piece, "Hatch");
    });
    EXPECT_THAT(level().levers.at(0).doors, ElementsAre("hatch"));
    click({5.5, 6});
    draft.apply("delete", [](LevelDocument& document) { remove(document); });
    EXPECT_THAT(level().levers.at(0).doors, ElementsAre());
}

TEST_F(EditorTest, KeysPlatesAndTheAlarmFollowTheirDoorToo) {
    const Thing piece{ThingKind::Piece, 0};
    draft.apply("build", [&](LevelDocument& document) {
        add_piece(document, Material::Solid, {{5, 5}, {6, 8}}, true);
        name_door(document, piece, "gate");
        add_marker(document, ThingKind::Plate, {3, 8});
        add_marker(document, ThingKind::Pickup, {4, 8}, "key");
        document.set({"alarm", "doors"}, Texts{"gate"});
        name_door(document, piece, "hatch");
    });
    EXPECT_THAT(doors_worked_without_levers(level()), testing::SizeIs(3));
    EXPECT_THAT(level().pickups.at(0).doors, ElementsAre("hatch"));
    draft.apply("unmake", [&](LevelDocument& document) { name_door(document, piece, {}); });
    EXPECT_THAT(doors_worked_without_levers(level()), ElementsAre());
}

TEST_F(EditorTest, APatrolIsDraggedOutOfAnEnemyAndMovesWithIt) {
    const auto patrol = [&] { return level().enemies.at(0).patrol; };
    click({10, 7.5});
    drag(tools.handles(0.2).back().at, {6, 8});
    EXPECT_THAT(patrol(), ElementsAre(Vec2{10, 8}, Vec2{6, 8}));
    drag({6, 8}, {4, 8});
    EXPECT_THAT(patrol(), ElementsAre(Vec2{10, 8}, Vec2{4, 8}));
    drag({10, 7}, {9, 7});
    EXPECT_THAT(patrol(), ElementsAre(Vec2{9, 8}, Vec2{3, 8}));
    // Painting left of the grid renumbers the level.
    draft.apply("grow", [](LevelDocument& document) { paint(document, {{{-2, 8}, '#'}}); });
    EXPECT_THAT(patrol(), ElementsAre(Vec2{11, 8}, Vec2{5, 8}));
    tools.press_other({{5, 8}});
    EXPECT_THAT(patrol(), ElementsAre(Vec2{11, 8}));
}

TEST_F(EditorTest, SceneryIsPlacedByNameAndPickedAtItsPoint) {
    tools.scenery = "chandelier";
    use("Scenery");
    click({5, 2});
    EXPECT_EQ(level().scenery.at(0).name, "chandelier");
    use("Select");
    drag({5, 2.4}, {7, 2.4});
    EXPECT_EQ(level().scenery.at(0).at, (Vec2{7, 2}));
}

TEST_F(EditorTest, ReachFollowsTheGeometryAndTheJumpAndATestChaseArrives) {
    use("Rectangle");
    drag({4, 2}, {7, 2});
    settle();
    EXPECT_THAT(state.reach(), testing::UnorderedElementsAre(true, false));
    draft.apply("tune", [](LevelDocument& document) {
        document.set({"archetypes", "grunt", "movement", "jump_height"}, 7.0);
    });
    state.send({5.5, 2});
    settle();
    EXPECT_THAT(state.reach(), ElementsAre(true, true));
    ASSERT_TRUE(state.test_chase);
    for (int tick = 0; tick < 600; ++tick) state.step_test_chase();
    EXPECT_TRUE(state.test_chase->arrived);
}

TEST_F(EditorTest, TheLiveCheckEndsOnTheNewestDraftAndArchetypeWithAFreshBakesGraph) {
    settle();
    use("Rectangle");
    for (const double x : {2, 5, 8}) {
        drag({x, 5}, {x + 1, 5});
        state.archetype = x == 5 ? "brute" : "grunt";
        state.update();
    }
    settle();
    const LoadedDocument& shown = *state.live_check.graph();
    EXPECT_TRUE(shown.document.shares(draft.document()));
    EXPECT_EQ(shown.role->archetype.name, "grunt");
    const LoadedDocument fresh(draft.document(), shipped_cast());
    EXPECT_EQ(shown.role->router().graph().links().size(),
              fresh.stage->role("grunt").router().graph().links().size());
}

TEST_F(EditorTest, ANewArchetypeGoesToTheSelectedEnemyAndItsDeletionLeavesTheBase) {
    click({10, 7.5});
    state.update();
    EXPECT_FALSE(state.add_archetype("Hound"));
    ASSERT_TRUE(state.add_archetype("Leaper"));
    ASSERT_TRUE(state.add_archetype("champion"));
    settle();
    EXPECT_EQ(state.live_check.graph()->role->archetype.name, "champion");
    EXPECT_EQ(level().enemies[0].archetype, "champion");
    for (const char* name : {"leaper", "champion"}) {
        draft.apply("delete", [&](LevelDocument& document) { remove_archetype(document, name); });
        EXPECT_FALSE(level().cast.contains(name));
    }
    state.update();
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

TEST(LevelDocument, AnyJsonObjectCanBeEditedHoweverWrong) {
    EXPECT_THROW(LevelDocument("[1]", "list"), BadFile);
    EXPECT_THROW(LevelDocument(R"({"a": 1, "a": 2})", "twice"), BadFile);
    EXPECT_THROW(LevelDocument("null", "nothing"), BadFile);
    Draft draft(
        LevelDocument(R"({"tiles": ["é#", 7], "terrain": [3, {"rect": [1e300]}, {"polygon": [[]]}],
        "player": "her", "enemies": {}, "arena": {"gates": [null]}, "bounds": []})",
                      "wrong"));
    Tools tools(draft);
    tools.select_all();
    tools.duplicate();
    tools.nudge({-1, -1});
    draft.apply("delete", [](LevelDocument& document) { remove(document); });
    const LoadedDocument loaded(draft.document(), shipped_cast());
    EXPECT_FALSE(loaded.stage);
    EXPECT_FALSE(loaded.notes.empty());
}

TEST(LevelDocument, AShippedLevelMovedAndMovedBackIsTheSameFile) {
    for (const auto& entry :
         std::filesystem::directory_iterator(data_folder() / "levels/campaign")) {
        const LevelDocument original(read_file(entry.path()), entry.path());
        LevelDocument document = original;
        for (const Shape& shape : shapes_of(document))
            document.selection.things.insert(shape.thing);
        move(document, {0.1, 0.7});
        move(document, {-0.1, -0.7});
        document.share_if_equal(original);
        EXPECT_TRUE(document.shares(original)) << entry.path();
    }
}

TEST(EditorTools, EachHasAKeyOfItsOwn) {
    std::set<char> taken{'F', 'G', 'P'};  // The menus' own.
    for (const Tool& tool : all_tools()) EXPECT_TRUE(taken.insert(tool.key).second) << tool.name;
}

TEST_F(EditorTest, LaddersArePaintedOrDrawnAndAreAlwaysPlainRectangles) {
    use("Ladder");
    drag({3.5, 7.5}, {3.5, 5.5});
    EXPECT_EQ(level().tiles[6], "...H........");

    tools.material = Material::Ladder;
    use("Rectangle");
    drag({5, 2}, {5, 8});
    EXPECT_EQ(level().terrain.at(0).range(), (Box{{5, 2}, {6, 8}}));
    EXPECT_EQ(tools.handles(0.2).size(), 4);
    use("Polygon");
    for (const Vec2 corner : Points{{7, 2}, {9, 3}, {8, 6}, {7, 2}}) click(corner);
    EXPECT_EQ(level().terrain.at(1).polygon, corners({{7, 2}, {9, 6}}));
}

TEST_F(EditorTest, APieceThatChangesItsKindLosesWhatThatCannotHave) {
    const Thing piece{ThingKind::Piece, 0};
    draft.apply("make", [&](LevelDocument& document) {
        add_piece(document, Material::Solid, {{2, 2}, {4, 2}, {3, 5}}, false);
        set_path(document, piece, {{3, 0}});
        name_door(document, piece, "gate");
        document.set(address_of(piece) / "spring", 4.0);
        add_marker(document, ThingKind::Lever, {6, 8});
    });
    draft.apply("kind",
                [&](LevelDocument& document) { set_material(document, piece, Material::Spikes); });
    EXPECT_EQ(level().terrain.at(0).spring, 0);
    EXPECT_TRUE(level().terrain.at(0).moves());
    draft.apply("kind",
                [&](LevelDocument& document) { set_material(document, piece, Material::Ladder); });
    EXPECT_EQ(level().terrain.at(0), (Piece{Material::Ladder, corners({{2, 2}, {4, 5}})}));
    EXPECT_TRUE(level().levers.at(0).doors.empty());
}

TEST_F(EditorTest, ASpiderThatIsTunedStaysASpider) {
    draft.apply("tune", [](LevelDocument& document) {
        start_tuning(document, "spider");
        document.set({"archetypes", "spider", "health"}, 7.0);
    });
    EXPECT_EQ(level().cast.at("spider").health, 7);
    EXPECT_GT(level().cast.at("spider").movement.crawl_speed, 0);
}

TEST_F(EditorTest, AnEnemySentUpALadderArrivesThere) {
    use("Ladder");
    drag({5.5, 7.5}, {5.5, 0.5});
    state.send({5.5, 3});
    settle();
    ASSERT_TRUE(state.test_chase);
    for (int tick = 0; tick < 300 && !state.test_chase->arrived; ++tick) state.step_test_chase();
    EXPECT_TRUE(state.test_chase->arrived);
    EXPECT_EQ(state.test_chase->world.enemies().at(0).body.grip, Grip::Ladder);
}

TEST_F(EditorTest, APotStandsOnTheGroundAndAChainHangsWhereItIsPut) {
    settle();
    use("Pot");
    click({4, 7.5});
    use("Chain");
    click({6, 7.5});
    EXPECT_EQ(level().props.at(0).at, (Vec2{4, 8}));
    EXPECT_EQ(level().props.at(1).at, (Vec2{6, 7.5}));
    use("Select");
    drag({6, 9.4}, {6, 3.4});
    EXPECT_EQ(level().props.at(1).at, (Vec2{6, 1.5}));
}

TEST(EditorReach, CountsNoHoldsAndTakesAFlushBeltForItsFloor) {
    LoadedDocument loaded(LevelDocument(R"({"player": {"at": [1, 11]}, "terrain": [
        {"rect": [0, 11, 30, 2]}, {"rect": [12, 11, 4, 0.5], "conveyor": 3},
        {"rect": [20, -9, 4, 0.5], "conveyor": 3}, {"rect": [2, 6, 1, 5], "kind": "ladder"}]})",
                                        "test"),
                          shipped_cast());
    loaded.role = &loaded.stage->role("grunt");
    for (const double x : {1.0, 14.0}) {
        const std::vector<bool> reached = reach_from(loaded, {x, 11});
        EXPECT_GT(reached.size(), 4);
        // The floor, its belt and the ladder's top, but not the belt in the sky.
        EXPECT_EQ(count_ground(loaded, reached), std::pair(3, 4));
    }
}

}  // namespace
}  // namespace ledgehound::editor
