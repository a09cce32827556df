#include <gmock/gmock.h>

#include "editor/editor_state.hpp"
#include "level/document.hpp"
#include "support/shipped_levels.hpp"

namespace ledgehound::editor {
namespace {

Level loaded_from(const LevelDocument& document) {
    const LoadedDocument loaded(document, shipped_cast());
    if (!loaded.stage) throw std::runtime_error(loaded.notes.at(0).text);
    return loaded.stage->level();
}

const LevelDocument& flip_room() {
    static const LevelDocument room(R"({
        "tiles": ["##########", "..........", "..........", "..........", "......===.",
                  "..........", "H/#^^.....", "##########"],
        "terrain": [{"rect": [1, 2, 2, 0.5], "conveyor": 3, "spin": 10, "move": {"by": [[2, 1]]}}],
        "player": {"at": [6, 7]},
        "enemies": [{"at": [8, 7], "facing": "left", "patrol": [[8, 7], [5.5, 7]]}, {"at": [7, 4]}],
        "pickups": [{"at": [4, 3]}, {"at": [8, 4]}],
        "props": [{"kind": "chain", "at": [9.5, 1]}],
        "scenery": [{"at": [3, 3]}]})",
                                    "room");
    return room;
}

TEST(Flip, LeftAndRightTurnsAllThatHasADirection) {
    EditorState state(flip_room());
    state.tools.select_all();
    state.flip_selection(Flip::Horizontal);
    const Level level = loaded_from(state.draft.document());
    EXPECT_EQ(level.tiles[6], ".....^^#LH");
    EXPECT_EQ(level.tiles[4], ".===......");
    EXPECT_EQ(bounds_of(level.terrain[0].polygon), (Box{{7, 2}, {9, 2.5}}));
    EXPECT_EQ(level.terrain[0].conveyor, -3);
    EXPECT_EQ(level.terrain[0].spin, -10);
    EXPECT_EQ(level.terrain[0].move->by, (Points{{-2, 1}}));
    EXPECT_EQ(level.player.at, (Vec2{4, 7}));
    EXPECT_EQ(level.player.facing, -1);
    EXPECT_EQ(level.enemies[0].facing, 1);
    EXPECT_EQ(level.enemies[0].patrol, (Points{{2, 7}, {4.5, 7}}));
    EXPECT_TRUE(level.scenery[0].flip);
    state.draft.undo();
    EXPECT_FALSE(state.draft.modified());
}

TEST(Flip, UpAndDownMakesPiecesOfWhatNoTileCanBeAndKeepsThingsOnTheirFeet) {
    EditorState state(flip_room());
    state.tools.select_all();
    state.flip_selection(Flip::Vertical);
    const Level level = loaded_from(state.draft.document());
    EXPECT_EQ(level.tiles[1], "H.#.......");
    EXPECT_EQ(level.tiles[3], "......===.");
    ASSERT_EQ(level.terrain.size(), 3U);
    const auto spikes = std::ranges::find(level.terrain, Material::Spikes, &Piece::material);
    ASSERT_NE(spikes, level.terrain.end());
    EXPECT_EQ(bounds_of(spikes->polygon), (Box{{3, 1}, {5, 1.5}}));
    const Piece& ramp = level.terrain[spikes == level.terrain.begin() + 1 ? 2 : 1];
    EXPECT_THAT(ramp.polygon, testing::UnorderedElementsAre(Vec2{1, 1}, Vec2{2, 1}, Vec2{2, 2}));
    EXPECT_EQ(level.terrain[0].conveyor, 3);
    EXPECT_EQ(level.terrain[0].spin, -10);
    EXPECT_EQ(level.terrain[0].move->by, (Points{{2, -1}}));
    EXPECT_EQ(level.enemies[1].at, (Vec2{7, 3})) << "it stays on its ledge";
    EXPECT_EQ(level.enemies[0].patrol, (Points{{8, 3}, {5.5, 7}}));
    EXPECT_EQ(level.enemies[0].facing, -1);
    EXPECT_EQ(level.pickups[0].at, (Vec2{4, 5.9}));
    EXPECT_EQ(level.pickups[1].at, (Vec2{8, 3}));
    EXPECT_EQ(level.props[0].at, (Vec2{9.5, 1}));
}

TEST(Flip, OneThingTurnsWhereItStands) {
    EditorState state(flip_room());
    state.draft.select({{{ThingKind::Enemy, 0}}, {}});
    state.flip_selection(Flip::Vertical);
    EXPECT_FALSE(state.draft.modified());
    state.flip_selection(Flip::Horizontal);
    EXPECT_EQ(loaded_from(state.draft.document()).enemies[0].patrol, (Points{{8, 7}, {10.5, 7}}));
}

TEST(Flip, SceneryKeepsToTheMirrorOfAllThatItCovers) {
    EditorState state(flip_room());
    state.draft.select({{{ThingKind::Scenery, 0}}, {{0, 0}, {9, 0}}});
    state.flip_selection(Flip::Horizontal, [](const LevelDocument& document, Thing thing) {
        return Box{{0, -1}, {4, 0}}.moved(document.point(place_of(thing)));
    });
    EXPECT_EQ(loaded_from(state.draft.document()).scenery[0].at, (Vec2{3, 3}));
}

TEST(Flip, TwiceLeavesEveryShippedLevelAsItWas) {
    for (const std::string& file : shipped_levels()) {
        EditorState state(LevelDocument(read_file(data_folder() / "levels" / file), file));
        const std::vector<Shape> before = state.draft.shapes();
        const Level original = loaded_from(state.draft.document());
        state.tools.select_all();
        state.flip_selection(Flip::Horizontal);
        state.flip_selection(Flip::Horizontal);
        const Vec2 shift = state.draft.document().shift;
        ASSERT_EQ(state.draft.shapes().size(), before.size()) << file;
        for (std::size_t i = 0; i < before.size(); ++i) {
            const Shape& after = state.draft.shapes()[i];
            EXPECT_LT(distance(after.box.min, before[i].box.min + shift), 1e-4) << file;
            for (std::size_t stop = 0; stop < after.stops.size(); ++stop)
                EXPECT_LT(distance(after.stops[stop], before[i].stops[stop]), 1e-4) << file;
        }
        const Level level = loaded_from(state.draft.document());
        for (std::size_t y = 0; y < original.tiles.size(); ++y) {
            EXPECT_EQ(
                level.tiles[y].substr(static_cast<std::size_t>(shift.x), original.tiles[y].size()),
                original.tiles[y])
                << file;
        }
    }
}

}  // namespace
}  // namespace ledgehound::editor
