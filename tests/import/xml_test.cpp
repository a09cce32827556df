#include "analysis/solver.hpp"
#include "import/maps.hpp"

namespace ledgehound::maps {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kBankTiles = R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset name="marble" tilewidth="8" tileheight="8">
 <tile id="0" type="solid"/><tile id="1" class="one_way"/><tile id="2" type="spikes"/>
</tileset>)";

// The pit is too wide to jump, and the strongroom's door is as high as the hall.
constexpr const char* kBank = R"(<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="44" height="8" tilewidth="8" tileheight="8" infinite="0">
 <properties>
  <property name="name" value="Closing time &amp; after"/>
  <property name="theme" value="Vault"/>
 </properties>
 <tileset firstgid="1" source="marble.tsx"/>
 <layer name="Tile Layer 1" width="44" height="8">
  <data encoding="csv">
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,1,1,1,1,1,1,1,1,1,1,1,1,1,1
</data>
 </layer>
 <objectgroup name="Object Layer 1">
  <object id="1" type="player" x="16" y="48"><point/></object>
  <object id="2" class="exit" x="332" y="32" width="8" height="16"/>
  <object id="3" name="Trolley" type="MovingPlatform" x="48" y="48" width="24" height="4">
   <properties>
    <property name="path" type="object" value="4"/>
    <property name="speed" type="float" value="5"/>
   </properties>
  </object>
  <object id="4" type="path" x="48" y="48"><polyline points="0,0 168,0"/></object>
  <object id="5" name="Strongroom" type="door" x="288" y="8" width="8" height="40"/>
  <object id="6" type="lever" x="264" y="48">
   <properties><property name="doors" value="strongroom"/></properties><point/>
  </object>
  <object id="7" name="Head Cashier" type="enemy" x="320" y="48">
   <properties>
    <property name="archetype" value="archer"/>
    <property name="facing" value="left"/>
    <property name="health" type="int" value="7"/>
    <property name="relentless" type="bool" value="true"/>
   </properties>
   <point/>
  </object>
  <object id="8" type="enemy" x="304" y="48">
   <properties><property name="archetype" value="clerk"/></properties><point/>
  </object>
 </objectgroup>
</map>)";

TEST(Tmx, ABankImportsWholeAndIsWon) {
    const Imported imported = from(kBank, {}, {{"marble.tsx", kBankTiles}});
    EXPECT_THAT(imported.summary, testing::Not(HasSubstr("eft out")));
    EXPECT_THAT(warnings_of(imported), HasSubstr(R"(no archetype "clerk")"));
    Level level = parse_level(imported.text);
    EXPECT_EQ(level.name, "Closing time & after");
    EXPECT_EQ(level.theme, "vault");
    EXPECT_EQ(level.tiles[4].substr(37, 4), ".==.");
    EXPECT_EQ(level.terrain.at(0).move, (Path{{{21, 0}}, 5}));
    EXPECT_EQ(level.terrain.at(1).door, Door{"strongroom"});
    EXPECT_THAT(level.levers.at(0).doors, ElementsAre("strongroom"));
    const Spawn& cashier = level.enemies.at(0);
    EXPECT_EQ(cashier.facing, -1);
    EXPECT_TRUE(cashier.relentless);
    EXPECT_EQ(level.cast.at(cashier.archetype).health, 7);
    EXPECT_EQ(level.cast.at(cashier.archetype).look, level.cast.at("archer").look);
    EXPECT_EQ(level.enemies.at(1).archetype, "clerk");

    EXPECT_TRUE(solve(stage_of(level)));
    level.levers.clear();
    EXPECT_FALSE(solve(stage_of(level)));
}

TEST(Tmx, BothFormsOfAMapAndOfItsPartsGiveOneLevel) {
    const std::string xml = R"(<map width="3" height="2" tilewidth="10" tileheight="10">
      <tileset firstgid="1" source="set"/>
      <group name="All" offsetx="10"><layer name="Ground" width="3" height="2">
        <data encoding="base64" compression="zlib">
          eJxjYIAARlTcAAAAwACF
        </data></layer></group>
      <objectgroup name="Things">
        <object id="1" template="foe" x="12.5" y="10"><properties>
          <property name="mood" type="class"><properties>
            <property name="boss" type="bool" value="true"/>
            <property name="patrol" type="object" value="2"/>
          </properties></property></properties></object>
        <object id="2" x="15" y="10"><polyline points="0,0 10,0"/></object>
        <object id="3" x="0" y="0" width="20" height="4"><text wrap="1">Two
lines</text></object>
        <object id="4" class="spikes" x="0" y="0" width="8" height="8" rotation="10"><ellipse/></object>
      </objectgroup></map>)";
    const std::string tmj = R"({"width": 3, "height": 2, "tilewidth": 10, "tileheight": 10,
      "tilesets": [{"firstgid": 1, "source": "set"}], "layers": [
        {"type": "group", "name": "All", "offsetx": 10, "layers": [{"type": "tilelayer",
         "name": "Ground", "width": 3, "height": 2, "data": [0, 0, 1, 1, 1, 2147483649]}]},
        {"type": "objectgroup", "name": "Things", "objects": [
          {"id": 1, "template": "foe", "x": 12.5, "y": 10, "properties": [
            {"name": "mood", "type": "class", "value": {"boss": true, "patrol": 2}}]},
          {"id": 2, "x": 15, "y": 10, "polyline": [{"x": 0, "y": 0}, {"x": 10, "y": 0}]},
          {"id": 3, "width": 20, "height": 4, "text": {"text": "Two\nlines"}},
          {"id": 4, "type": "spikes", "width": 8, "height": 8, "rotation": 10, "ellipse": true}]}]})";
    const Files xml_parts{
        {"set",
         R"(<tileset><tile id="1" type="hound"><image width="6" height="8"/></tile></tileset>)"},
        {"foe", R"(<template><tileset firstgid="1" source="set"/><object gid="2">)" +
                    properties({"facing=left"}) + "</object></template>"}};
    const Files json_parts{
        {"set", R"({"tiles": [{"id": 1, "type": "hound", "imagewidth": 6, "imageheight": 8}]})"},
        {"foe", R"({"tileset": {"firstgid": 1, "source": "set"}, "object": {"gid": 2,
                    "properties": [{"name": "facing", "value": "left"}]}})"}};

    const std::string text = from(tmj, {}, json_parts).text;
    EXPECT_EQ(from(xml, {}, xml_parts).text, text);
    EXPECT_EQ(from(xml, {}, json_parts).text, text);
    EXPECT_EQ(from(tmj, {}, xml_parts).text, text);
    const Spawn hound = parse_level(text).enemies.at(0);
    EXPECT_TRUE(hound.archetype == "hound" && hound.boss && hound.facing == -1);
    EXPECT_EQ(hound.patrol.size(), 2);
}

TEST(Tmx, CellsAreReadInEveryForm) {
    for (const std::string data : {
             "<data encoding='csv'>0, 0,\r\n<!-- floor -->1,1,\r\n</data>",
             "<data><tile/><tile gid='0'/><tile gid='1'/><tile gid='1'/></data>",
             "<data encoding='base64'>\n  AAAAAAAAAAABAAAAAQAAAA==\n </data>",
             "<data encoding='csv'><chunk x='0' y='0' width='2' height='2'>0,0,1,1</chunk></data>",
         }) {
        const std::string map =
            tmx("<layer name='Ground' width='2' height='2'>" + data + "</layer>");
        EXPECT_THAT(level_from(map).tiles, ElementsAre("..", "##")) << data;
    }
}

TEST(Tmx, AnyEncodingOfTheFileGivesOneLevel) {
    const std::string map = room("");
    std::string wide = "\xFF\xFE";
    for (const char c : map) wide += {c, '\0'};
    for (const std::string& text : {"\xEF\xBB\xBF" + map, "\r\n<!DOCTYPE map>" + map, wide}) {
        EXPECT_EQ(from(text).text, from(map).text);
    }
}

TEST(Tmx, FaultsAreGivenTheirLine) {
    EXPECT_THAT(refusal_of("<map>\n<layer>\n</map>"), HasSubstr("line 3: error: not valid XML"));
    EXPECT_THAT(refusal_of(room("\n\n" + object("x='wide'"))),
                testing::AllOf(HasSubstr(R"(found the text "wide")"), HasSubstr("line 3")));
    EXPECT_THAT(refusal_of(room(object("name='\xE9'"))), HasSubstr("not valid UTF-8"));
    EXPECT_THAT(refusal_of(room(object("", "<polygon points='0,0 1'/>"))), HasSubstr("points"));
    EXPECT_THAT(refusal_of("<svg/>"), HasSubstr("expected a Tiled <map>"));
    EXPECT_THAT(refusal_of(kBankTiles), HasSubstr("import the map that uses it"));
}

TEST(Tmx, TheLimitsOfJsonHold) {
    std::string deep = "<map>";
    for (int i = 0; i < 10'000; ++i) deep += "<group>";
    for (int i = 0; i < 10'000; ++i) deep += "</group>";
    EXPECT_THAT(refusal_of(deep + "</map>"), HasSubstr("deeper than the limit of 64"));
    std::string points;
    for (std::size_t i = 0; i <= limits::kCorners; ++i) points += "0,0 ";
    EXPECT_THAT(refusal_of(room(object("", "<polyline points='" + points + "'/>"))),
                HasSubstr("limit of 4096 points"));
    EXPECT_THAT(refusal_of(tmx("<layer width='9000' height='9000'/>")),
                HasSubstr("limit of 4 million"));
}

TEST(Tmx, EntitiesAreNotExpanded) {
    const std::string doctype = R"(<!DOCTYPE map [<!ENTITY a SYSTEM "other.txt">]>)";
    EXPECT_EQ(level_from(doctype + room("", properties({"name=&a;"}))).name, "&a;");
}

}  // namespace
}  // namespace ledgehound::maps
