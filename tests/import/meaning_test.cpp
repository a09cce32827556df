// What tiles and objects are taken for.
#include "import/maps.hpp"

namespace ledgehound::maps {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

std::string tile_with(int id, std::initializer_list<std::string> list) {
    return "<tile id='" + std::to_string(id) + "'>" + properties(list) + "</tile>";
}

std::string player_and_exit(int y) {
    const std::string height = "' y='" + std::to_string(y) + "'";
    return object("type='player' x='5" + height) + object("type='exit' x='105" + height);
}

TEST(Meaning, ANumberIsNoFlagAndATagNamesAThing) {
    const Level level = level_from(
        room(object("name='newt' x='30' y='50'", properties({"health:int=1", "tag=enemy"})) +
             object("name='newt' x='50' y='50'", properties({"health:int=8", "tag=enemy"})) +
             object("name='newt' x='70' y='50'", properties({"coin:int=1"}))));
    EXPECT_THAT(level.pickups, IsEmpty());
    ASSERT_THAT(level.enemies, SizeIs(2));
    EXPECT_EQ(level.cast.at(level.enemies[0].archetype).health, 1);
    EXPECT_EQ(level.cast.at(level.enemies[1].archetype).health, 8);
}

TEST(Meaning, ATilesPropertiesMakeRampsAndOneWays) {
    const std::string tiles = tile_with(0, {"solid:int=1"}) + tile_with(1, {"unisolid:bool=true"}) +
                              tile_with(2, {"slope=1_0"}) + tile_with(3, {"slope=steep"}) +
                              tile_with(4, {"slope=[0, 0.5]"}) +
                              "<tile id='5'><properties><property name='body' type='class'>" +
                              properties({"isHazard:bool=true"}) +
                              "</property></properties></tile>";
    const std::string map = tmx(low_layer("Main", {"2.3.41.5.6", "111111111111"}), tiles);
    const Level level = level_from(map);
    EXPECT_EQ(level.tiles[4], "=.L./#...^..");
    EXPECT_THAT(level.terrain.at(0).polygon,
                testing::UnorderedElementsAre(Vec2{7, 5}, Vec2{8, 4.5}, Vec2{8, 5}));
    EXPECT_EQ(level_from(map, {.mappings = {{"slope", "ladder"}}}).tiles[4], "=.H.H#.H.^..");
    EXPECT_EQ(level_from(map, {.mappings = {{"slope=steep", "ladder"}}}).tiles[4], "=.L.H#...^..");
}

TEST(Meaning, WhatAFileSaysOutrightBeatsAName) {
    const std::string box = " y='20' width='10' height='10'";
    const Level level = level_from(
        room(object("type='solid' name='Ladder' x='10'" + box) +
             object("type='platform' name='Exit ledge, by the coins' x='30'" + box) +
             object("name='rope bridge' x='50'" + box, properties({"collides:bool=true"})) +
             object("type='decoration' name='coin' x='70'" + box) +
             object("type='coin' name='enemy bait' x='90'" + box)));
    ASSERT_THAT(level.terrain, SizeIs(3));
    for (const Piece& piece : level.terrain) EXPECT_EQ(piece.material, Material::Solid);
    EXPECT_THAT(level.pickups, SizeIs(1));
    EXPECT_THAT(level.enemies, IsEmpty());
    EXPECT_FALSE(level.exit);
}

TEST(Meaning, SheStartsAtThePlainestMarker) {
    for (const std::string decoy : {"movePlayer(4, 2)", "playerTrigger", "hero statue"}) {
        const Level level = level_from(tmx(low_layer("Ground", {"111111111111"}) +
                                           things(object("name='" + decoy + "' x='95' y='50'") +
                                                  object("name='start' x='25' y='50'"))));
        EXPECT_EQ(level.player.at.x, 2.5) << decoy;
    }
}

TEST(Meaning, WhereSomeTilesAreMarkedSolidOnlyThoseAre) {
    const std::string map =
        tmx(low_layer("Ground", {"..2", "111111111111"}) + low_layer("Walls", {".....2", ""}),
            tile_with(0, {"collides:bool=true"}));
    EXPECT_EQ(level_from(map).tiles[4], "............");
    EXPECT_THAT(from(map).summary, HasSubstr("not marked as solid"));
    EXPECT_EQ(level_from(map, {.mappings = {{"Walls", "solid"}}}).tiles[4], ".....#......");
}

TEST(Meaning, ARectangleRoundTheLevelIsItsBoundsAndOneAtItsEdgeIsAWall) {
    const Level level = level_from(room(object("name='World boundary' width='100' height='60'") +
                                        object("name='bounds' x='110' width='10' height='50'")));
    EXPECT_EQ(level.bounds, (Box{{}, {10, 6}}));
    ASSERT_THAT(level.terrain, SizeIs(1));
    EXPECT_EQ(bounds_of(level.terrain[0].polygon).min.x, 11);
}

TEST(Meaning, PlainTilesAreGroundBesideAFewSolidObjects) {
    for (const std::string kind : {"lift", "platform"}) {
        const Level level = level_from(
            tmx(low_layer("Tile Layer 1", {"1111....1111"}) +
                things(player_and_exit(50) +
                       object("type='" + kind + "' x='50' y='50' width='20' height='5'"))));
        EXPECT_EQ(level.tiles.at(5), "####....####");
        EXPECT_THAT(level.terrain, SizeIs(1));
    }
}

TEST(Meaning, TilesUnderCollisionShapesAreOnlyTheirArt) {
    const Level level =
        level_from(tmx(low_layer("Art", {"..1", "111111111111"}) +
                       things(object("type='collision' y='50' width='120' height='10'"))));
    EXPECT_THAT(level.tiles, IsEmpty());
}

TEST(Meaning, AWhollyPaintedLayerOverCollisionShapesIsArt) {
    const std::string art = low_layer("Graphics", std::vector<std::string>(6, "121212121212"));
    const std::string floor = object("type='ground' y='50' width='90' height='10'");
    EXPECT_THAT(level_from(tmx(art + things(floor))).tiles, IsEmpty());
}

TEST(Meaning, AWallThatSheStandsInsideIsABackdrop) {
    const std::string full(12, '1');
    const Level level = level_from(tmx(low_layer("Wall", {full, full, full, full}) +
                                       low_layer("Floor", {full}) + things(player_and_exit(50))));
    EXPECT_EQ(level.tiles[4], "............");
    EXPECT_EQ(level.tiles[5], "############");
}

TEST(Meaning, AnImportThatLosesMostOfTheGroundSaysWhatToPass) {
    for (const std::string name : {"Mid stuff", "Far background"}) {
        const std::string map =
            tmx(low_layer("Walls", {".....1", "", "", ""}) + low_layer(name, {"111111111111"}) +
                things(player_and_exit(50)));
        EXPECT_THAT(refusal_of(map), HasSubstr("--map \"" + name + "\"=solid"));
        EXPECT_EQ(level_from(map, {.mappings = {{name, "solid"}}}).tiles[5], "############");
        EXPECT_EQ(level_from(map, {.mappings = {{name, "ignore"}}}).tiles[5], "............");
    }
}

TEST(Meaning, WithNoMarkerSheStartsWhereMostOfTheFloorIsInReach) {
    const Level level =
        level_from(tmx(low_layer("Ground", {"111111111111", "1..1.......1", "1..1.......1",
                                            "1..1.......1", "111111111111"})));
    EXPECT_EQ(level.player.at, (Vec2{4.5, 5}));
}

TEST(Meaning, AMissingTemplateLeavesTheScaleAsItIs) {
    const std::string map =
        tmx(things(object("type='ground' y='200' width='400' height='30'") +
                   object("template='hero.tx' x='20' y='200'") +
                   object("type='enemy' gid='1' x='200' y='200' width='40' height='50'")));
    const Files files{
        {"hero.tx", "<template><object type='hero' width='30' height='50'/></template>"}};
    EXPECT_EQ(from(map, {}, files).scale, 30);
    EXPECT_EQ(from(map).scale, 30);
}

std::string ldtk_tiles(const std::string& name, int uid, const std::string& tiles) {
    return R"({"__identifier": ")" + name + R"(", "__type": "Tiles", "__cWid": 3, "__cHei": 2,
        "__tilesetDefUid": 9, "layerDefUid": )" +
           std::to_string(uid) + R"(, "gridTiles": [)" + tiles + "]}";
}

TEST(Meaning, LdtkTilesGoByTheirTagsAndDistantLayersAreLeftOut) {
    const std::string project =
        R"({"defaultGridSize": 10, "defs": {"layers": [{"uid": 2, "parallaxFactorY": 0.3}],
            "tilesets": [{"uid": 9, "enumTags": [{"enumValueId": "Solid", "tileIds": [0]},
                {"enumValueId": "Hazard", "tileIds": [1]}, {"enumValueId": "Ladder", "tileIds": [2]}]}]},
            "levels": [{"pxWid": 30, "pxHei": 20, "layerInstances": [)" +
        ldtk_tiles("Tiles", 1,
                   R"({"px": [0, 10], "t": 0}, {"px": [0, 10], "t": 7}, {"px": [10, 10], "t": 1},
                                  {"px": [20, 10], "t": 2}, {"px": [0, 0], "t": 7})") +
        "," + ldtk_tiles("Walls", 2, R"({"px": [10, 0], "t": 0})") + "]}]}";
    EXPECT_THAT(level_from(project).tiles, ElementsAre("...", "#^H"));
    EXPECT_THAT(from(project).summary, HasSubstr("in the distance"));
}

}  // namespace
}  // namespace ledgehound::maps
