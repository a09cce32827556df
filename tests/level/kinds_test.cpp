// The tables of kinds, and what is made from them.
#include <nlohmann/json.hpp>

#include <set>

#include "level/attack_kinds.hpp"
#include "level/data_files.hpp"
#include "level/level_schema.hpp"
#include "level/level_writer.hpp"
#include "level/thing_kinds.hpp"
#include "support/levels.hpp"

namespace ledgehound {
namespace {

TEST(Kinds, TheShippedSchemaIsCurrent) {
    EXPECT_TRUE(read_file(data_folder() / "assets" / "level.schema.json") == level_schema())
        << "run: build/ledgehound schema > assets/level.schema.json";
}

TEST(Kinds, ALevelWithEveryKeyIsWrittenAsItWasRead) {
    const std::string text = R"({
  "version": 1,
  "name": "All",
  "theme": "crypt",
  "tiles": [
    ".#=/L^"
  ],
  "terrain": [
    {"kind": "one_way", "rect": [0.1, 0, 0.2, 1], "spin": 9, "move": {"by": [[1, 0]], "speed": 1, "pause": 1}, "blink": {"on": 1, "off": 2}, "crumble": {}},
    {"polygon": [[0, 0], [1, 0], [1, 1]], "door": {"name": "gate", "open": true}}
  ],
  "bounds": [0, 0, 9, 9],
  "player": {"at": [1, 1], "archetype": "warden", "facing": "left"},
  "enemies": [
    {"archetype": "mine", "at": [2, 1], "facing": "left", "relentless": true, "boss": true},
    {"archetype": "grunt", "at": [3, 1]}
  ],
  "exit": {"at": [4, 1]},
  "checkpoints": [
    {"at": [5, 1]}
  ],
  "pickups": [
    {"kind": "heart", "at": [6, 1]}
  ],
  "levers": [
    {"at": [7, 1], "doors": ["gate"]}
  ],
  "props": [
    {"kind": "lantern", "at": [7, 0], "length": 3, "loudness": 0.5}
  ],
  "hints": [
    {"at": [8, 1], "text": "Hi"}
  ],
  "arena": {
    "gates": [[1, 1]],
    "roster": ["hound"],
    "first": 1,
    "growth": 2,
    "rest": 1
  },
  "archetypes": {
    "hero": {"health": 2},
    "Mine": {"look": "brute", "navigation": "graph", "movement": {"width": 1}, "pull": {"reach": 4}, "teleport": {"range": 3}}
  }
}
)";
    EXPECT_EQ(tidy_json(level_json(parse_level(text), shipped_cast())), text);
}

TEST(Kinds, EveryKindOfThingThatIsAddedIsKeptAndWritten) {
    for (const ThingInfo& kind : thing_kinds()) {
        if (kind.form != ThingForm::Object) continue;
        Level level = level_of({"P", "#"});
        kind.store.add(level, {{3, 4}, kind.store.defaults()});
        const Level read = parse_level(level_json(level, shipped_cast()).dump());
        ASSERT_EQ(kind.store.all(read).size(), 1) << kind.name;
        EXPECT_EQ(kind.store.all(read)[0].at, (Vec2{3, 4})) << kind.name;
    }
}

TEST(Kinds, NoTwoAttacksShareAButton) {
    std::set<Button> buttons;
    for (const AttackInfo& attack : attack_kinds()) {
        EXPECT_TRUE(buttons.insert(attack.button).second) << attack.field.key;
    }
}

TEST(Kinds, TheRulesOfAFieldAreErrors) {
    for (const char* wrong :
         {R"("arena": {"gates": [], "roster": ["grunt"]})", R"("arena": {"gates": [[1, 1]]})",
          R"("arena": {"gates": [[1, 1]], "roster": ["nobody"]})",
          R"("terrain": [{"rect": [0, 0, 1, 1], "crumble": {}, "door": {"name": "a"}}])"}) {
        EXPECT_THROW(level_of({"P", "#"}, wrong), BadFile) << wrong;
    }
}

}  // namespace
}  // namespace ledgehound
