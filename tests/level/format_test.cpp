// The writer, and the schema's agreement with the loader.
#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include <set>

#include "level/data_files.hpp"
#include "level/level_reader.hpp"
#include "level/level_writer.hpp"
#include "support/levels.hpp"
#include "support/random_level.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using nlohmann::ordered_json;
using Pointer = json::json_pointer;
using Names = std::set<std::string>;

std::vector<fs::path> shipped_files() {
    std::vector<fs::path> files{starter_file()};
    for (const fs::path& file : fs::recursive_directory_iterator(data_folder() / "levels")) {
        if (file.extension() == ".json" && file.filename() != "campaign.json")
            files.push_back(file);
    }
    return files;
}

/// Saving and loading changes no value and no key's place, and saving again changes no byte.
void expect_round_trip(const ordered_json& level) {
    const std::string saved = tidy_json(level);
    const ordered_json loaded = ordered_json::parse(saved);
    EXPECT_TRUE(loaded == level) << saved;
    EXPECT_EQ(tidy_json(loaded), saved);
}

ordered_json json_of(const Level& level) {
    ordered_json file{{"player", {{"at", {level.player.at.x, level.player.at.y}}}}};
    for (const Piece& piece : level.terrain) {
        ordered_json item{{"kind", kMaterialNames[static_cast<int>(piece.material)]},
                          {"spin", piece.spin}};
        for (const Vec2 corner : piece.polygon) item["polygon"].push_back({corner.x, corner.y});
        if (piece.blink) item["blink"] = {{"on", piece.blink->on}, {"off", piece.blink->off}};
        file["terrain"].push_back(item);
    }
    return file;
}

TEST(LevelWriter, PutsOneRowOrThingALineAndKeepsEveryKeyInPlace) {
    const std::string tidy = R"({
  "name": "塔 \"{}\" %s\n",
  "mine": {"big": 1e+300, "small": 0.000001, "round": 100000, "none": null},
  "tiles": [
    "..",
    "##"
  ],
  "bounds": [0, -0.1, 2, 0.30000000000000004],
  "player": {"at": [1, 1]},
  "levers": [],
  "enemies": [
    {"at": [1.5, 1], "note": ["a", {}]}
  ],
  "archetypes": {
    "a": {"movement": {"width": 1}}
  }
}
)";
    ordered_json level = ordered_json::parse(tidy);
    level["mine"]["round"] = 1e5;
    level["bounds"][0] = -0.0;
    EXPECT_EQ(tidy_json(level), tidy);
}

TEST(LevelWriter, ShippedLevelsSurviveASave) {
    for (const fs::path& file : shipped_files()) {
        SCOPED_TRACE(file);
        expect_round_trip(ordered_json::parse(read_file(file)));
    }
}

TEST(LevelWriter, RandomLevelsSurviveASaveToTheLastBit) {
    for (int seed = 0; seed < sample_size("LEDGEHOUND_LEVELS", 50); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const ordered_json file = json_of(random_level(random, true));
        expect_round_trip(file);
        const ordered_json loaded = json_of(parse_level(file.dump()));
        EXPECT_TRUE(json_of(parse_level(tidy_json(loaded))) == loaded);
    }
}

/// Changes a level that has every key, one value at a time, and asks the schema and the loader.
class Schema : public testing::Test {
protected:
    Schema() {
        valijson::SchemaParser().populateSchema(Adapter(rules), compiled_);
        json archetype = json::parse(read_file(shipped_cast_file()))["archetypes"]["grunt"];
        archetype.update({{"base", "grunt"},
                          {"tint", "#336699"},
                          {"heavy", true},
                          {"stationary", true},
                          {"aims", true},
                          {"roaming", 0},
                          {"keep_away", 0},
                          {"ambush", 0},
                          {"dodges", true},
                          {"shield", true},
                          {"shield_down", 2}});
        archetype["pull"] = archetype["ranged"];
        archetype["melee"].update(archetype["ranged"]);
        archetype["melee"].update(
            {{"leap", 1}, {"reach_down", 1}, {"bounce", 1}, {"takedown", true}});
        archetype.update({{"next_phase", "grunt"}, {"next_phase_at", 1}});
        full["archetypes"]["mine"] = archetype;
    }

    bool valid(const json& level) const {
        return valijson::Validator().validate(compiled_, Adapter(level), nullptr);
    }

    static std::string complaints(const json& level) {
        try {
            Document document(level.dump(), "");
            document.omit_lines();
            read_level(document, shipped_cast());
            return BadFile(document.finish()).what();
        } catch (const BadFile& bad) {
            return bad.what();
        }
    }

    json with(const Pointer& place, const json& value) const {
        json level = full;
        level[place] = value;
        return level;
    }

    void expect_verdict(const Pointer& place, const json& value, bool good) const {
        EXPECT_EQ(valid(with(place, value)), good) << place << " = " << value;
        EXPECT_EQ(complaints(with(place, value)).empty(), good) << place << " = " << value;
    }

    /// The names that the loader lists when it finds a strange one.
    static Names offered(const json& level) {
        const std::string text = complaints(level);
        std::istringstream list(text.substr(text.find("one of:") + 7) + ",");
        Names names;
        for (std::string name; std::getline(list >> std::ws, name, ',');) names.insert(name);
        return names;
    }

    void compare_range(const Pointer& place, const json& rule) const {
        const double low = rule["minimum"];
        const double high = rule["maximum"];
        const bool whole = rule["type"] == "integer";
        const auto number = [&](double x) { return whole ? json(std::lround(x)) : json(x); };
        const double past = whole ? 1 : 1e-6;
        for (const double x : {low, high}) expect_verdict(place, number(x), true);
        for (const double x : {low - past, high + past}) expect_verdict(place, number(x), false);
        expect_verdict(place, low + 0.01, !whole);
    }

    void compare_keys(const Pointer& place, const json& rule) {
        Names keys;
        for (const auto& [key, member] : rule["properties"].items()) {
            EXPECT_TRUE(member.contains("description")) << place / key;
            if (key == "$schema") continue;
            keys.insert(key);
            unvisited.emplace(&member, place / key);
            if (!full[place].contains(key)) continue;
            visited.insert(&member);
            compare(place / key, member);
            json without = full;
            without[place].erase(key);
            // The schema cannot know that a lever needs its door.
            if (key != "terrain") {
                EXPECT_EQ(valid(without), complaints(without).empty()) << "no " << place / key;
            }
        }
        EXPECT_FALSE(valid(with(place / kStrange, 1))) << place;
        EXPECT_EQ(offered(with(place / kStrange, 1)), keys) << place;
    }

    void compare(const Pointer& place, const json& rule) {
        if (rule.contains("$ref")) {
            return compare(place, rules[Pointer(rule["$ref"].get<std::string>().substr(1))]);
        }
        const json& value = full[place];
        expect_verdict(place, value.is_boolean() ? json(1) : json(true), false);
        if (rule.contains("minimum")) compare_range(place, rule);
        if (rule.contains("enum")) {
            EXPECT_EQ(offered(with(place, kStrange)), rule["enum"].get<Names>()) << place;
        }
        if (rule.contains("properties")) {
            compare_keys(place, rule);
        } else if (value.is_object()) {
            compare(place / "mine", rule["additionalProperties"]);
        } else if (value.is_array() && value[0].is_number()) {
            expect_verdict(place / 0, limits::kCoordinate + 1, false);
            expect_verdict(place / value.size(), 1, false);
        } else if (value.is_array()) {
            for (std::size_t i = 0; i < value.size(); ++i) compare(place / i, rule["items"]);
        }
    }

    static constexpr const char* kStrange = "zzzzzzzzzzzz";
    const json rules = json::parse(read_file(data_folder() / "assets" / "level.schema.json"));
    json full = json::parse(R"({
        "version": 1, "name": "All", "theme": "crypt", "tiles": [". #=/L^H"], "bounds": [0, 0, 9, 9],
        "terrain": [
            {"kind": "one_way", "rect": [0, 0, 1, 1], "spin": 1, "blink": {"on": 1, "off": 1},
             "move": {"by": [[1, 0]], "speed": 1, "pause": 1}, "crumble": {"delay": 1, "respawn": 1}},
            {"polygon": [[0, 0], [1, 0], [1, 1]], "door": {"name": "gate", "open": true}},
            {"rect": [0, 0, 1, 1], "door": {"name": "gate"}, "spring": 4, "conveyor": -2},
            {"rect": [0, 0, 1, 3], "kind": "ladder"}],
        "player": {"at": [1, 1], "archetype": "hero", "facing": "left"},
        "exit": {"at": [1, 1], "needs": "relic"}, "par": 60,
        "enemies": [{"at": [1, 1], "archetype": "hound", "facing": "left", "relentless": true,
                     "boss": true, "patrol": [[1, 1], [2, 1]], "pause": 1, "reserve": 5, "warded": true}],
        "checkpoints": [{"at": [1, 1]}], "hiding_places": [{"at": [1, 1]}],
        "pickups": [{"at": [1, 1], "kind": "key", "doors": ["gate"]}],
        "plates": [{"at": [1, 1], "doors": ["gate"], "hold": 1}], "bells": [{"at": [1, 1], "range": 5}],
        "scenery": [{"at": [1, 1], "name": "torch", "scale": 2, "flip": true, "front": true,
                     "columns": 2, "rows": 2}],
        "alarm": {"relic": false, "doors": ["gate"], "interval": 2, "range": 9},
        "levers": [{"at": [1, 1], "doors": ["gate"]}], "hints": [{"at": [1, 1], "text": "Hi"}],
        "props": [{"at": [1, 1], "kind": "chain", "length": 3, "loudness": 0.5}],
        "arena": {"gates": [[1, 1]], "roster": ["grunt"], "first": 1, "growth": 1, "rest": 1,
                  "stall": 5, "wave_points": 1, "kill_points": 1, "coin_points": 1}})");
    std::map<const json*, Pointer> unvisited;
    std::set<const json*> visited;

private:
    using Adapter = valijson::adapters::NlohmannJsonAdapter;
    valijson::Schema compiled_;
};

TEST_F(Schema, AgreesWithTheLoaderOnEveryKeyTypeNameAndRange) {
    ASSERT_EQ(complaints(full), "");
    ASSERT_TRUE(valid(full));
    compare(Pointer(), rules);
    for (const json* rule : visited) unvisited.erase(rule);
    for (const auto& [rule, place] : unvisited) ADD_FAILURE() << "add " << place << " to `full`";
}

TEST_F(Schema, AcceptsEveryShippedLevel) {
    for (const fs::path& file : shipped_files()) {
        EXPECT_TRUE(valid(json::parse(read_file(file)))) << file;
    }
    EXPECT_EQ(json::parse(read_file(starter_level()["$schema"].get<std::string>())), rules);
}

}  // namespace
}  // namespace ledgehound
