#include "import/merge.hpp"

#include <nlohmann/json.hpp>

#include "support/levels.hpp"

namespace ledgehound {
namespace {

using Ordered = nlohmann::ordered_json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Tests change `level` and `map`, which both start as what was imported.
class Reimport : public testing::Test {
protected:
    Ordered merged(MergeSide winner = MergeSide::Level, double scale = 1) {
        const Merged result =
            merge_import({.text = map.dump(), .scale = scale}, level.dump(), "level", winner)
                .value();
        conflicts = BadFile(result.conflicts).what();
        return Ordered::parse(result.text);
    }

    static Ordered at(double x, double y) { return Ordered::array({x, y}); }

    Ordered map = Ordered::parse(R"({
        "name": "Hall", "tiles": ["......", "..=...", "######"], "bounds": [0, 0, 6, 3],
        "player": {"at": [0.5, 2]},
        "enemies": [{"archetype": "grunt", "at": [2, 2]}, {"archetype": "grunt", "at": [5, 2]}],
        "pickups": [{"kind": "coin", "at": [2.5, 1]}]})");
    Ordered level = Ordered::parse(with_import_record({.text = map.dump()}));
    std::string conflicts;
};

TEST_F(Reimport, AnUntouchedLevelIsAsIfImportedAfresh) {
    map["enemies"].insert(map["enemies"].begin(),
                          Ordered{{"archetype", "hound"}, {"at", at(1, 2)}});
    EXPECT_EQ(merged(), Ordered::parse(with_import_record({.text = map.dump()})));
}

TEST_F(Reimport, BothSidesChangesAreKeptTimeAfterTime) {
    level["tiles"][0] = "H.....";
    level["enemies"][1]["Facing"] = "left";
    level["hints"] = {{{"at", at(1, 1)}, {"text", "Mine"}}};
    level.erase("pickups");
    level["notes"] = "unknown to the game";
    map["tiles"][0] = ".....#";
    map["enemies"].erase(0);
    map["enemies"][0]["at"] = at(4, 2);
    map["name"] = "Great hall";
    for (int time = 0; time < 2; ++time) {
        level = merged();
        EXPECT_THAT(conflicts, IsEmpty());
        EXPECT_EQ(level["tiles"][0], "H....#");
        EXPECT_EQ(level["enemies"],
                  Ordered::parse(R"([{"archetype": "grunt", "at": [4, 2], "Facing": "left"}])"));
        EXPECT_EQ(level["hints"].size(), 1);
        EXPECT_FALSE(level.contains("pickups"));
        EXPECT_EQ(level["name"], "Great hall");
        EXPECT_TRUE(level.contains("notes"));
    }
}

TEST_F(Reimport, WhatBothAddIsAddedOnce) {
    const Ordered heart{{"kind", "heart"}, {"at", at(3, 2)}};
    level["pickups"].push_back(heart);
    level["archetypes"]["hero"]["health"] = 2;
    map["pickups"].push_back(heart);
    map["archetypes"]["hero"]["heavy"] = true;
    EXPECT_EQ(merged()["pickups"].size(), 2);
    EXPECT_EQ(merged()["archetypes"]["hero"].size(), 2);
}

TEST_F(Reimport, EachConflictIsNamedWithBothValues) {
    level["tiles"][1] = "..#...";
    map["tiles"][1] = "..^...";
    level["player"]["at"] = at(1, 2);
    map["player"]["at"] = at(1.5, 2);
    level["pickups"][0]["kind"] = "relic";
    map.erase("pickups");
    const Ordered ours = merged(MergeSide::Level);
    EXPECT_THAT(
        conflicts,
        HasSubstr(R"(tiles[1]: error: in column 3 the level put "#", and the map put "^")"));
    EXPECT_THAT(
        conflicts,
        HasSubstr("player.at: error: the level made it [1, 2], and the map made it [1.5, 2]"));
    EXPECT_THAT(conflicts, testing::ContainsRegex(R"(pickups\[0\].*relic.*the map removed it)"));
    EXPECT_EQ(ours["pickups"], level["pickups"]);
    EXPECT_EQ(merged(MergeSide::Map), Ordered::parse(with_import_record({.text = map.dump()})));
}

/// As the game's editor and Tiled both do, to make room at the top left.
void make_room(Ordered& level) {
    for (Ordered& row : level["tiles"]) row = ".." + row.get<std::string>();
    level["tiles"].insert(level["tiles"].begin(), "........");
    const auto move = [](Ordered& point) {
        point[0] = point[0].get<double>() + 2;
        point[1] = point[1].get<double>() + 1;
    };
    move(level["bounds"]);
    move(level["player"]["at"]);
    for (const char* list : {"enemies", "pickups"}) {
        for (Ordered& thing : level[list]) move(thing["at"]);
    }
}

TEST_F(Reimport, AdditionsFollowAMapThatHasGrownLeftAndUp) {
    level["tiles"][1] = "..=..H";
    level["bells"] = {{{"at", at(3, 2)}}};
    make_room(map);
    const Ordered result = merged();
    EXPECT_THAT(conflicts, IsEmpty());
    EXPECT_THAT(result["tiles"], ElementsAre("........", "........", "....=..H", "..######"));
    EXPECT_EQ(result["bells"][0]["at"], at(5, 3));
}

TEST_F(Reimport, TheMapsChangesFollowALevelThatHasGrown) {
    make_room(level);
    level["tiles"][0] = "#.......";
    map["tiles"][1] = "..==..";
    map["exit"] = {{"at", at(5, 2)}};
    const Ordered result = merged();
    EXPECT_THAT(conflicts, IsEmpty());
    EXPECT_THAT(result["tiles"], ElementsAre("#.......", "........", "....==..", "..######"));
    EXPECT_EQ(result["exit"]["at"], at(7, 3));
}

TEST_F(Reimport, AnotherScaleConflictsWithAnyChange) {
    level["par"] = 9;
    EXPECT_EQ(merged(MergeSide::Level, 2)["par"], 9);
    EXPECT_THAT(conflicts, HasSubstr("--scale"));
}

TEST_F(Reimport, ADamagedRecordIsRefusedAndNoRecordIsNoMerge) {
    level["$import"]["base"] = "AAAA";
    EXPECT_THAT([&] { merged(); }, testing::ThrowsMessage<BadFile>(HasSubstr("damaged")));
    EXPECT_FALSE(merge_import({.text = map.dump()}, map.dump(), "level", MergeSide::Level));
}

}  // namespace
}  // namespace ledgehound
