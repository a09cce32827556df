#include <unistd.h>

#include <fstream>

#include "analysis/solver.hpp"
#include "import/maps.hpp"

namespace ledgehound::maps {
namespace {

namespace fs = std::filesystem;
using std::string;
using std::to_string;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;

Box piece_box(const Level& level, std::size_t index) {
    return bounds_of(level.terrain.at(index).polygon);
}

/// A map of 3 x 2 cells of 10 pixels. `tileset` is further keys for its one tileset.
string tiled(const string& layers, const string& tileset = R"("name": "set")") {
    return R"({"width": 3, "height": 2, "tilewidth": 10, "tileheight": 10, "layers": [)" + layers +
           R"(], "tilesets": [{"firstgid": 1, )" + tileset + "}]}";
}

string tile_layer(const string& name, const string& data) {
    return R"({"type": "tilelayer", "width": 3, "height": 2, "name": ")" + name + R"(", "data": )" +
           data + "}";
}

string object_layer(const string& name, const string& objects) {
    return R"({"type": "objectgroup", "name": ")" + name + R"(", "objects": [)" + objects + "]}";
}

string floor_layer() {
    return tile_layer("Ground", "[0, 0, 0, 1, 1, 1]");
}

/// Tile 1 collides as a triangle with these corners.
string triangle_tile(Vec2 a, Vec2 b, Vec2 c) {
    const auto point = [](Vec2 p) {
        return R"({"x": )" + to_string(p.x) + R"(, "y": )" + to_string(p.y) + "}";
    };
    return R"("tiles": [{"id": 0, "objectgroup": {"objects": [{"polygon": [)" + point(a) + "," +
           point(b) + "," + point(c) + "]}]}}]";
}

/// A level of 3 x 4 cells of 10 pixels.
string ldtk_level(const string& name, const string& entities,
                  const string& cells = "0,0,0, 0,0,0, 0,0,0, 1,1,1") {
    return R"({"identifier": ")" + name + R"(", "pxWid": 30, "pxHei": 40, "layerInstances": [
        {"__type": "Entities", "entityInstances": [)" +
           entities + R"(]},
        {"__type": "IntGrid", "__identifier": "Grid", "layerDefUid": 7, "__gridSize": 10,
         "__cWid": 3, "__cHei": 4, "intGridCsv": [)" +
           cells + "]}]}";
}

string ldtk(const string& levels) {
    return R"({"defs": {"layers": [{"uid": 7, "intGridValues": [
        {"value": 1, "identifier": "wall"}, {"value": 3, "identifier": "water"},
        {"value": 2, "identifier": "ladder"}]}]}, "levels": [)" +
           levels + "]}";
}

constexpr const char* kLdtkPlayer = R"({"__identifier": "Player", "px": [0, 20]})";

TEST(Tiled, EveryEncodingGivesTheSameTiles) {
    for (const char* data : {
             "[0, 0, 1, 1, 1, 2147483649]",
             R"("AAAAAAAAAAABAAAAAQAAAAEAAAABAACA", "compression": "")",
             R"("eJxjYIAARlTcAAAAwACF", "compression": "zlib")",
             R"("H4sIAAAAAAACA2NggABGVNwAAAXzog8YAAAA", "compression": "gzip")",
             R"("KLUv/QRYZQAAIAAAAYACADspMIAFlKwnyw==", "compression": "zstd")",
         }) {
        EXPECT_THAT(level_from(tiled(tile_layer("Walls", data))).tiles, ElementsAre("..#", "###"));
    }
}

TEST(Tiled, DataThatIsDamagedOrUnpacksTooFarIsRefused) {
    for (const char* data : {
             "[1, 1]",
             "[1, 1, 1, 1, 1, -1]",
             R"("not base64!")",
             R"("eJxjYIAARlTc", "compression": "zlib")",
             R"("eJztwQENAAAAwqD3T20PBxQAAADwbhAAAAE=", "compression": "zlib")",
             R"("KLUv/QRYTQAAEAAAAQD79wEW27vYMg==", "compression": "zstd")",
         }) {
        EXPECT_THAT(refusal_of(tiled(tile_layer("Walls", data))),
                    HasSubstr("layers[0].data: error"));
    }
    EXPECT_THAT(refusal_of(tiled(R"({"type": "tilelayer", "width": 9000, "height": 9000})")),
                HasSubstr("limit of 4 million"));
}

TEST(Tiled, ChunksLeftOfTheOriginMoveTheWholeLevel) {
    const Level level =
        level_from(R"({"infinite": true, "tilewidth": 10, "tileheight": 10, "layers": [
        {"type": "tilelayer", "chunks": [{"x": -2, "y": -1, "width": 2, "height": 1, "data": [1, 0]},
                                         {"x": 0, "y": 0, "width": 2, "height": 1, "data": [1, 1]}]},
        {"type": "objectgroup", "objects": [{"name": "hero", "x": 5, "y": 0, "point": true}]}]})");
    EXPECT_THAT(level.tiles, ElementsAre("#...", "..##"));
    EXPECT_EQ(level.player.at, (Vec2{2.5, 1}));
}

TEST(Tiled, ARampCollidesAsDrawnInAllEightFlips) {
    // By the bits horizontal, vertical, diagonal: a spot by the tall end of a half-height ramp.
    constexpr std::array<Vec2, 8> kSolidSpots{{{0.9, 0.7},
                                               {0.7, 0.9},
                                               {0.9, 0.3},
                                               {0.7, 0.1},
                                               {0.1, 0.7},
                                               {0.3, 0.9},
                                               {0.1, 0.3},
                                               {0.3, 0.1}}};
    constexpr std::array<Vec2, 8> kThinEnds{{{0.3, 0.9},
                                             {0.9, 0.3},
                                             {0.3, 0.1},
                                             {0.9, 0.7},
                                             {0.7, 0.9},
                                             {0.1, 0.3},
                                             {0.7, 0.1},
                                             {0.1, 0.7}}};
    for (std::uint32_t flips = 0; flips < 8; ++flips) {
        const string data = "[" + to_string(flips << 29 | 1) + ", 0, 0, 0, 0, 0]";
        const Terrain terrain(
            level_from(tiled(tile_layer("Any", data), triangle_tile({0, 10}, {10, 5}, {10, 10}))));
        Probe probe(terrain);
        EXPECT_TRUE(probe.inside(kSolidSpots[flips], Material::Solid)) << flips;
        EXPECT_TRUE(probe.inside(kThinEnds[flips], Material::Solid)) << flips;
        // Its mirror image in the cell's middle is open air.
        EXPECT_FALSE(probe.inside(Vec2{1, 1} - kSolidSpots[flips], Material::Solid)) << flips;
        EXPECT_FALSE(probe.inside(Vec2{1, 1} - kThinEnds[flips], Material::Solid)) << flips;
    }
}

TEST(Tiled, WholeRampsBecomeTilesUnlessUpsideDown) {
    const Level level =
        level_from(tiled(tile_layer("Ground", "[1, 2147483649, 1073741825, 2, 2, 2]"),
                         triangle_tile({0, 10}, {10, 0}, {10, 10})));
    EXPECT_THAT(level.tiles, ElementsAre("/L.", "###"));
    ASSERT_THAT(level.terrain, SizeIs(1));
    EXPECT_THAT(level.terrain[0].polygon,
                testing::UnorderedElementsAre(Vec2{2, 0}, Vec2{3, 0}, Vec2{3, 1}));
}

TEST(Tiled, GroupsPassOnTheirOffsetsAndMeanings) {
    const Level level = level_from(tiled(
        R"({"type": "group", "name": "Walls", "offsetx": 10, "layers": [
            {"type": "group", "offsetx": 5, "offsety": 2, "layers": [)" +
        tile_layer("A", "[0, 0, 0, 1, 1, 1]") +
        R"(]}]}, {"type": "group", "name": "Background", "layers": [)" + floor_layer() + "]}"));
    EXPECT_THAT(level.tiles, SizeIs(0));
    EXPECT_EQ(piece_box(level, 0), (Box{{1.5, 1.2}, {4.5, 2.2}}));
}

TEST(Tiled, ShapesTurnAboutTheirTopLeftAndTilesAboutTheirAnchor) {
    const string shapes = object_layer("Collision", R"(
        {"x": 20, "y": 10, "width": 20, "height": 10, "rotation": 90},
        {"x": 20, "y": 10, "width": 20, "height": 10, "rotation": 90, "gid": 1},
        {"x": 20, "y": 10, "rotation": 180,
         "polygon": [{"x": 0, "y": 0}, {"x": 20, "y": 0}, {"x": 0, "y": 10}]})");
    const Level level = level_from(tiled(shapes));
    EXPECT_EQ(piece_box(level, 0), (Box{{1, 1}, {2, 3}}));
    EXPECT_EQ(piece_box(level, 1), (Box{{2, 1}, {3, 3}}));
    EXPECT_EQ(piece_box(level, 2), (Box{{0, 0}, {2, 1}}));
    EXPECT_EQ(piece_box(level_from(tiled(shapes, R"("objectalignment": "center")")), 1),
              (Box{{1.5, 0}, {2.5, 2}}));
}

TEST(Tiled, MarkedPicturesAreGroundAndALargeHeroSetsTheScale) {
    const string body = R"("gid": 1, "properties": [{"name": "bodyType", "value": )";
    const auto stage = stage_of(level_from(tiled(object_layer("ground", R"(
        {"x": 0, "y": 120, "width": 300, "height": 30, )" + body + R"("static"}]},
        {"x": 90, "y": 90, "width": 30, "height": 30, )" + body + R"("dynamic"}]},
        {"x": 150, "y": 90, "width": 30, "height": 90, "gid": 1},
        {"x": 15, "y": 85, "width": 30, "height": 50, "gid": 1, "type": "hero"},
        {"x": 120, "y": 30, "width": 30, "height": 30, "gid": 1, "type": "coin"},
        {"x": 255, "y": 90, "width": 30, "height": 60, "gid": 1, "type": "exit"})"))));
    EXPECT_THAT(stage->level().terrain, SizeIs(1));
    EXPECT_EQ(stage->level().player.at, (Vec2{1, 3}));
    EXPECT_TRUE(solve(stage));
    EXPECT_TRUE(fetch(stage, 0));
}

TEST(Import, NamesAndPropertiesSayWhatTilesAre) {
    const auto tile = [](const string& name, const string& keys = R"("type": "")") {
        const string map = tiled(floor_layer() + "," + tile_layer(name, "[2, 0, 0, 0, 0, 0]"),
                                 R"("tiles": [{"id": 1, )" + keys + "}]");
        return level_from(map).tiles[0][0];
    };
    EXPECT_EQ(tile("COLLISIONS"), '#');
    EXPECT_EQ(tile("OneWayPlatforms"), '=');
    EXPECT_EQ(tile("Lava 2"), '^');
    EXPECT_EQ(tile("Wall_shadows"), '.');
    EXPECT_EQ(tile("Water"), '.');
    EXPECT_EQ(tile("Other"), '.');
    EXPECT_EQ(tile("Walls", R"("class": "ladder")"), 'H');
    EXPECT_EQ(tile("Other", R"("type": "platform_end")"), '#');
    EXPECT_EQ(tile("Other", R"("properties": [{"name": "isSolid", "value": true}])"), '#');
    EXPECT_EQ(tile("Walls", R"("properties": [{"name": "collides", "value": false}])"), '.');
}

TEST(Import, ALadderObjectOfAnyShapeBecomesAnUprightLadder) {
    const Level level = level_from(tiled(floor_layer() + "," + object_layer("Things", R"(
        {"class": "ladder", "x": 0, "y": 0, "width": 10, "height": 10},
        {"name": "Vine", "x": 20, "y": 0,
         "polygon": [{"x": 0, "y": 0}, {"x": 8, "y": 2}, {"x": 3, "y": 10}]})")));
    ASSERT_THAT(level.terrain, SizeIs(2));
    for (const Piece& piece : level.terrain) EXPECT_EQ(piece.material, Material::Ladder);
    EXPECT_EQ(piece_box(level, 0), (Box{{0, 0}, {1, 1}}));
    EXPECT_THAT(piece_box(level, 1).max, IsNear(Vec2{2.8, 1}, 1e-9));
}

TEST(Import, AFloorThatALadderPassesThroughCanStillBeWalked) {
    const Level level =
        level_from(tiled(floor_layer() + "," + tile_layer("Ladders", "[0, 1, 0, 0, 1, 0]")));
    EXPECT_THAT(level.tiles, ElementsAre(".H.", "#H#"));
    ASSERT_THAT(level.terrain, SizeIs(1));
    EXPECT_EQ(level.terrain[0].material, Material::OneWay);
    EXPECT_EQ(piece_box(level, 0).min, (Vec2{1, 1}));
}

TEST(Import, AnLdtkLadderIsClimbedFromTheFloorAtItsFoot) {
    const string map = ldtk(ldtk_level("Well", kLdtkPlayer, "2,0,0, 2,0,0, 2,0,0, 1,1,1"));
    const Level level = level_from(map);
    EXPECT_THAT(level.tiles, ElementsAre("H..", "H..", "H..", "###"));
    EXPECT_EQ(level.player.at.y, 3);
    World world(stage_of(level));
    run(world, 60, {Button::Up});
    EXPECT_NEAR(world.player().body.position.y, 0, 1e-3);
    EXPECT_THAT(level_from(map, {.scale = 5}).terrain,
                testing::Contains(testing::Field(&Piece::material, Material::Ladder)));
}

TEST(Import, MappingsOverrideNamesAndTheSummaryTells) {
    const Imported result = from(
        tiled(tile_layer("Décor", "[0, 0, 0, 1, 1, 2]") + "," +
              tile_layer("Walls", "[1, 0, 0, 0, 0, 0]") + "," +
              object_layer("Things", R"({"type": "Wolf", "x": 15, "y": 10}, {"name": "Lamp"})")),
        {.mappings = {{"Décor", "solid"},
                      {"walls", "ignore"},
                      {"wolf", "hound"},
                      {"set:1", "spikes"},
                      {"Typo", "coin"}}});
    const Level level = parse_level(result.text);
    EXPECT_THAT(level.tiles, ElementsAre("...", "##^"));
    EXPECT_EQ(level.enemies.at(0).archetype, "hound");
    EXPECT_THAT(result.summary, HasSubstr(R"(hound: 1 of "Wolf" in layer "Things")"));
    EXPECT_THAT(result.summary, HasSubstr(R"(not recognised: 1 of "Lamp")"));
    EXPECT_THAT(result.warnings.at(0).message, HasSubstr("typo"));
}

TEST(Import, AMapWithNoUsefulNamesStillHasASkyAndAPlayer) {
    const string marker = R"({"template": "things/hero.tx", "x": 15, "y": 10})";
    const Level level = level_from(tiled(tile_layer("Tile Layer 1", "[5, 5, 2, 1, 1, 1]") + "," +
                                         object_layer("Object Layer 1", marker)));
    EXPECT_THAT(level.tiles, ElementsAre("..#", "###"));
    EXPECT_EQ(level.player.at, (Vec2{1.5, 1}));
}

TEST(Import, LayersNamedForWhoPassesThemHoldNoCharacters) {
    const Level level =
        level_from(tiled(tile_layer("Above Player", "[0, 0, 1, 0, 0, 0]") + "," +
                         tile_layer("enemy_walls", "[0, 1, 0, 0, 0, 0]") + "," + floor_layer()));
    EXPECT_THAT(level.tiles, ElementsAre("...", "###"));
    EXPECT_THAT(level.enemies, SizeIs(0));
    EXPECT_EQ(level.player.at.x, 0.5);
}

TEST(Import, ABadShapeIsLeftOutAndTheRestKept) {
    const Imported result = from(tiled(floor_layer() + "," + object_layer("Walls", R"(
        {"polygon": [{"x": 0, "y": 0}, {"x": 9, "y": 9}, {"x": 9, "y": 0}, {"x": 0, "y": 5}]})")));
    EXPECT_THAT(result.summary, HasSubstr("crosses itself: 1"));
    EXPECT_EQ(parse_level(result.text).player.at, (Vec2{0.5, 1}));
}

TEST(Import, WhatCannotBeReadGetsAdvice) {
    EXPECT_THAT(refusal_of("<?xml version=\"1.0\"?><map/>"),
                HasSubstr("tilewidth: error: missing"));
    EXPECT_THAT(refusal_of(R"({"orientation": "isometric", "layers": []})"),
                HasSubstr("Orthogonal"));
    EXPECT_THAT(refusal_of(R"({"tiles": ["#"]})"), HasSubstr("expected a Tiled map"));
    EXPECT_THAT(refusal_of(tiled(tile_layer("Sky", "[1, 1, 1, 1, 1, 1]"))), HasSubstr("--map"));
    EXPECT_THAT(from(tiled(floor_layer(), R"("source": "set.tsx")")).warnings.at(0).message,
                HasSubstr("Embed tilesets"));
}

TEST(Ldtk, AnEntityStandsOnTheFloorWhateverItsPivot) {
    for (const string place :
         {R"("px": [15, 30], "__pivot": [0.5, 1]})", R"("px": [10, 10], "__pivot": [0, 0]})",
          R"("px": [15, 20], "__pivot": [0.5, 0.5]})"}) {
        const string body = R"("width": 10, "height": 20, )" + place;
        string entities = R"({"__identifier": "Player", )" + body;
        entities += R"(, {"__identifier": "Mob", )" + body;
        entities += R"(, {"__identifier": "Coin", )" + body;
        World world(stage_of(level_from(ldtk(ldtk_level("A", entities)))));
        EXPECT_EQ(world.level().player.at, (Vec2{1.5, 3}));
        EXPECT_EQ(world.level().enemies.at(0).at, (Vec2{1.5, 3}));
        // Pickups are not moved to a floor, so this shows the pivot alone.
        EXPECT_EQ(world.level().pickups.at(0).at, (Vec2{1.5, 2.5}));
        run(world, 1);
        EXPECT_TRUE(world.player().body.grounded());
    }
}

TEST(Ldtk, ValuesGoByTheirNames) {
    EXPECT_THAT(level_from(ldtk(ldtk_level("A", "", "0,2,0, 0,2,0, 3,2,4, 1,1,1"))).tiles,
                ElementsAre(".H.", ".H.", ".H#", "###"));
}

TEST(Ldtk, ThePlayersLevelIsTheDefault) {
    const string project = ldtk(ldtk_level("Attic", "") + "," + ldtk_level("Hall", kLdtkPlayer));
    EXPECT_EQ(level_from(project).name, "Hall");
    EXPECT_EQ(level_from(project, {.level = "attic"}).name, "Attic");
    EXPECT_THAT(refusal_of(project, {.level = "Atic"}), HasSubstr(R"(did you mean "Attic")"));
}

TEST(Ldtk, AHeroDrawnOneCellHighFitsHerPassages) {
    const string player = R"({"__identifier": "Player", "px": [0, 20], "width": 10, "height": 10},
                             {"__identifier": "Exit", "px": [20, 20], "width": 10, "height": 10})";
    EXPECT_TRUE(
        solve(stage_of(level_from(ldtk(ldtk_level("A", player, "1,1,1, 1,1,1, 0,0,0, 1,1,1"))))));
}

class ImportedFiles : public testing::Test {
protected:
    ~ImportedFiles() override { fs::remove_all(folder_); }

    fs::path write(const string& name, const string& text) const {
        fs::create_directories((folder_ / name).parent_path());
        std::ofstream(folder_ / name) << text;
        return folder_ / name;
    }
    Level level(const string& name, const string& text) const {
        return parse_level(import_level(write(name, text), {}, shipped_cast()).text);
    }

private:
    fs::path folder_ = fs::path(testing::TempDir()) / ("import-" + to_string(getpid()));
};

TEST_F(ImportedFiles, TilesetsAndTemplatesAreFoundFromWhatNamesThem) {
    write("sets/cave.tsj",
          R"({"tiles": [{"id": 1, "type": "spikes"}, {"id": 2, "type": "archer"}]})");
    write("sets/foe.tj",
          R"({"tileset": {"firstgid": 5, "source": "cave.tsj"}, "object": {"gid": 7}})");
    const Level made = level(
        "maps/a.tmj", tiled(tile_layer("Ground", "[0, 0, 2, 1, 1, 1]") + "," +
                                object_layer("A", R"({"template": "../sets/foe.tj", "y": 10})"),
                            R"("source": "../sets/cave.tsj")"));
    EXPECT_THAT(made.tiles, ElementsAre("..^", "###"));
    EXPECT_EQ(made.enemies.at(0).archetype, "archer");
}

TEST_F(ImportedFiles, SeparateLevelsMustBeRegularFiles) {
    write("world/Hall.ldtkl", ldtk_level("Hall", kLdtkPlayer));
    const auto project = [](const string& path) {
        return ldtk(R"({"layerInstances": null, "externalRelPath": ")" + path + "\"}");
    };
    EXPECT_THAT(level("world.ldtk", project("world/Hall.ldtkl")).tiles, SizeIs(4));
    for (const char* path : {"world", "world/Lost.ldtkl"}) {
        EXPECT_THAT([&] { level("world.ldtk", project(path)); },
                    testing::ThrowsMessage<BadFile>(HasSubstr("cannot read a level")));
    }
}

TEST(ImportedProps, APotStandsAndALanternHangsFromItsTop) {
    const Level level = level_from(tiled(floor_layer() + "," + object_layer("Things", R"(
        {"name": "player", "x": 5, "y": 10}, {"name": "Vase", "x": 10, "y": 2, "width": 10, "height": 7},
        {"name": "lantern", "x": 20, "y": 0, "width": 10, "height": 8})")));
    ASSERT_THAT(level.props, SizeIs(2));
    EXPECT_EQ(level.props[0].kind, PropKind::Pot);
    EXPECT_EQ(level.props[0].at, (Vec2{1.5, 1}));
    EXPECT_EQ(level.props[1].kind, PropKind::Lantern);
    EXPECT_EQ(level.props[1].at, (Vec2{2.5, 0}));
}

}  // namespace
}  // namespace ledgehound::maps
