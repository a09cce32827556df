// Saying all that a level can hold, with classes and properties.
#include "import/maps.hpp"

namespace ledgehound::maps {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

std::string slab(const std::string& attributes, const std::string& inside = "") {
    return object(attributes + " x='40' y='20' width='20' height='5'", inside);
}

Piece piece_from(const std::string& objects) {
    return level_from(room(objects)).terrain.at(0);
}

TEST(MapKeys, APiecesKeysAreReadInAnySpelling) {
    const Piece piece = piece_from(
        slab("", properties({"Kind=OneWay", "spring:float=4", "conveyor=-2", "spin:int=30",
                             "move.by=3,0 3,-1", "MoveSpeed=4", "pause=1", "blink_on=2",
                             "blink.off=3", "crumble:bool=true", "respawn=0"})));
    EXPECT_EQ(piece.material, Material::OneWay);
    EXPECT_TRUE(piece.spring == 4 && piece.conveyor == -2 && piece.spin == 30);
    EXPECT_EQ(piece.move, (Path{{{3, 0}, {3, -1}}, 4, 1}));
    EXPECT_EQ(piece.blink, (Blink{2, 3}));
    EXPECT_EQ(piece.crumble, (Crumble{0.6, 0}));
}

TEST(MapKeys, AClassSwitchesOnItsKey) {
    EXPECT_GT(piece_from(slab("type='Trampoline'")).spring, 0);
    EXPECT_EQ(piece_from(slab("type='spring'", properties({"height=9"}))).spring, 9);
    EXPECT_EQ(piece_from(slab("type='conveyor'", properties({"speed=-5"}))).conveyor, -5);
    EXPECT_EQ(piece_from(slab("type='crumbling platform'")).crumble, Crumble{});
}

TEST(MapKeys, TilesCanBeMechanisms) {
    const Level level = level_from(
        tmx(low_layer("Ground", {"112223311111"}),
            "<tile id='1'>" + properties({"conveyor=2"}) + "</tile><tile id='2' type='crumble'/>"));
    EXPECT_EQ(level.tiles[5], "##.....#####");
    ASSERT_THAT(level.terrain, SizeIs(3));
    EXPECT_EQ(level.terrain[0].conveyor, 2);
    EXPECT_EQ(bounds_of(level.terrain[0].polygon), (Box{{2, 5}, {5, 6}}));
    EXPECT_TRUE(level.terrain[2].crumble);
}

TEST(MapKeys, ALiftsPathIsALineOrAPlace) {
    const std::string line =
        object("id='9' name='rail' x='50' y='22'", "<polyline points='0,0 30,0 30,-10'/>");
    for (const std::string& path :
         {properties({"path:object=9"}), properties({"route=Rail"}), std::string()}) {
        EXPECT_THAT(piece_from(slab("type='lift'", path) + line).move->by,
                    ElementsAre(Vec2{3, 0}, Vec2{3, -1}));
    }
    const std::string place = object("id='9' x='90' y='22.5'", "<point/>");
    EXPECT_THAT(piece_from(slab("type='platform'", properties({"path:object=9"})) + place).move->by,
                ElementsAre(Vec2{4, 0}));
    EXPECT_THAT(warnings_of(from(room(slab("type='lift'")))), HasSubstr("it has no path"));
}

TEST(MapKeys, APatrolIsPutOnTheFloor) {
    const Level level =
        level_from(room(object("type='enemy' x='30' y='50'", properties({"patrol:object=9"})) +
                        object("id='9' x='30' y='38'", "<polyline points='0,0 50,0'/>")));
    EXPECT_THAT(level.enemies.at(0).patrol, ElementsAre(Vec2{3, 5}, Vec2{8, 5}));
}

TEST(MapKeys, DoorsAreLinkedByNameOrByReferenceFromEitherEnd) {
    const Imported imported = from(
        room(slab("id='1' type='door' name='A'") +
                 slab("id='2' type='door'", properties({"open:bool=true"})) +
                 slab("id='3' type='gate'", properties({"key:object=7"})) +
                 slab("id='4' type='one_way' name='hatch'") +
                 slab("id='5' type='door' name='spare'") + object("type='exit' x='110' y='50'") +
                 object("type='lever' x='20' y='50'",
                        properties({"doors=a, hatch, lost", "door2:object=2"})) +
                 object("id='7' type='key' x='30' y='50'") +
                 object("type='plate' x='40' y='50'", properties({"target:object=1", "hold=9"})),
             properties({"alarm.doors=hatch", "alarm.range=12"})));
    const Level level = parse_level(imported.text);
    ASSERT_THAT(level.terrain, SizeIs(4));
    EXPECT_EQ(level.terrain[1].door, (Door{"door_2", true}));
    EXPECT_EQ(level.terrain[3].material, Material::OneWay);
    EXPECT_THAT(level.levers.at(0).doors, testing::UnorderedElementsAre("a", "hatch", "door_2"));
    EXPECT_THAT(level.pickups.at(0).doors, ElementsAre("door_3"));
    EXPECT_THAT(level.plates.at(0).doors, ElementsAre("a"));
    EXPECT_EQ(level.plates[0].hold, 9);
    EXPECT_THAT(level.alarm->doors, ElementsAre("hatch"));
    EXPECT_EQ(level.alarm->range, 12);
    EXPECT_THAT(warnings_of(imported), HasSubstr(R"(there is no door "lost")"));
    EXPECT_THAT(warnings_of(imported), HasSubstr("works this door"));
}

TEST(MapKeys, ASwitchsTargetIsNoWallUnlessItIsADoor) {
    const Imported imported =
        from(room(slab("id='1' type='SpotLight'") +
                  object("type='switch' x='20' y='50'", properties({"target:object=1"}))));
    EXPECT_THAT(parse_level(imported.text).terrain, IsEmpty());
    EXPECT_THAT(imported.summary, HasSubstr(R"("target": 1 of)"));
}

TEST(MapKeys, LdtkPointsGiveAnOutlineAndAPath) {
    const Level level = level_from(R"({"defaultGridSize": 10, "levels": [{"pxWid": 90, "pxHei": 50,
        "layerInstances": [{"__type": "Entities", "entityInstances": [
            {"__identifier": "solid", "px": [0, 0], "fieldInstances": [{"__identifier": "polygon",
             "__value": [{"cx": 0, "cy": 4}, {"cx": 3, "cy": 3}, {"cx": 3, "cy": 4}]}]},
            {"__identifier": "Elevator", "px": [40, 30], "width": 30, "fieldInstances": [
             {"__identifier": "Top", "__value": {"cx": 4, "cy": 1}}]}]}]}]})");
    EXPECT_THAT(level.terrain.at(0).polygon,
                testing::UnorderedElementsAre(Vec2{0, 4}, Vec2{3, 3}, Vec2{3, 4}));
    EXPECT_THAT(level.terrain.at(1).move->by, ElementsAre(Vec2{0, -2}));
}

TEST(MapKeys, AMapDefinesArchetypesAndAnArena) {
    const Level level = level_from(room(
        object("type='usher' x='30' y='50'") + object("type='arena_gate' x='90' y='50'") +
            object("type='warden' x='60' y='50'", properties({"run_speed=2", "melee.damage=3"})),
        properties({R"(archetypes={"Usher": {"base": "hound"}})", "archetypes.usher.health=4",
                    "archetypes.hero.movement.air_jumps=0", "arena.roster=usher, brute",
                    "par=40"})));
    EXPECT_EQ(level.enemies.at(0).archetype, "usher");
    EXPECT_EQ(level.cast.at("usher").health, 4);
    EXPECT_EQ(level.cast.at("usher").look, level.cast.at("hound").look);
    EXPECT_EQ(level.cast.at("hero").movement.air_jumps, 0);
    const Archetype& warden = level.cast.at(level.enemies.at(1).archetype);
    EXPECT_EQ(warden.movement.run_speed, 2);
    EXPECT_EQ(warden.next_phase, level.cast.at("warden").next_phase);
    EXPECT_THAT(level.arena->gates, ElementsAre(Vec2{9, 5}));
    EXPECT_THAT(level.arena->roster, ElementsAre("usher", "brute"));
    EXPECT_EQ(level.par, 40);
    EXPECT_THAT(refusal_of(room("", properties({R"(archetypes={"a": {"health": 0}})"}))),
                HasSubstr("the map's archetypes, a.health"));
}

TEST(MapKeys, SceneryIsADrawingOnlyIfItNamesOne) {
    const Level level =
        level_from(room(slab("type='scenery'", properties({"name=torch", "flip:bool=true"})) +
                        slab("type='scenery' name='bush'")));
    ASSERT_THAT(level.scenery, SizeIs(1));
    EXPECT_TRUE(level.scenery[0].name == "torch" && level.scenery[0].flip);
}

TEST(MapKeys, WhatIsDroppedIsReportedAndCanBeMapped) {
    const std::string map = room(
        object("type='enemy' x='30' y='50'", properties({"armour=5", "facing=up", "width=32"})) +
            object("id='12' x='60' y='50'"),
        properties({"music=waltz"}));
    const Imported imported = from(map);
    for (const std::string name : {"armour", "facing", "width", "music"}) {
        EXPECT_THAT(imported.summary, HasSubstr('"' + name + "\": 1 of"));
    }
    EXPECT_THAT(warnings_of(imported), HasSubstr(R"(property "facing" is left out: found "up")"));

    const Imported mapped = from(
        map, {.mappings = {
                  {"Armour", "health"}, {"facing", "ignore"}, {"#12", "bell"}, {"music", "name"}}});
    const Level level = parse_level(mapped.text);
    EXPECT_EQ(level.cast.at(level.enemies.at(0).archetype).health, 5);
    EXPECT_THAT(level.bells, SizeIs(1));
    EXPECT_EQ(level.name, "waltz");
    EXPECT_THAT(mapped.warnings, IsEmpty());
}

TEST(MapKeys, WhatALevelForbidsIsLeftOutWithAWarning) {
    const Imported imported = from(room(slab("type='ladder'", properties({"spin=5"})) +
                                        slab("type='lift'", properties({"path=60000,0"}))));
    for (const Piece& piece : parse_level(imported.text).terrain) EXPECT_FALSE(piece.moves());
    EXPECT_THAT(imported.warnings, SizeIs(2));
}

}  // namespace
}  // namespace ledgehound::maps
