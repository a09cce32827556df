// If these fail after a change to a table of kinds, run scripts/starters/write.py.
#include "import/starters.hpp"

#include <nlohmann/json.hpp>

#include <regex>

#include "analysis/solver.hpp"
#include "import/maps.hpp"
#include "import/property.hpp"
#include "import/words.hpp"

namespace ledgehound::maps {
namespace {

using nlohmann::json;
using testing::IsEmpty;
using testing::IsSupersetOf;

/// For each class, its properties' defaults. Null for none.
using Classes = std::map<std::string, json>;

Classes tiled_classes() {
    const std::string xml = read_file(starters_folder() / "tiled/ledgehound-classes.xml");
    const std::regex line(R"re(<(objecttype|property) name="(\w+)"(.* default="(.*)")?)re");
    Classes classes;
    json* last = nullptr;
    for (std::sregex_iterator match(xml.begin(), xml.end(), line), end; match != end; ++match) {
        if ((*match)[1] == "objecttype") {
            last = &(classes[(*match)[2]] = json::object());
        } else {
            (*last)[(*match).str(2)] = (*match).str(4);
        }
    }
    return classes;
}

json ldtk_defaults(const json& fields) {
    json defaults = json::object();
    for (const json& field : fields) {
        const json& given = field["defaultOverride"];
        defaults[field["identifier"].get<std::string>()] =
            given.is_null() ? given : given["params"][0];
    }
    return defaults;
}

json ldtk_definitions() {
    return json::parse(read_file(starters_folder() / "ldtk/heist.ldtk"))["defs"];
}

Classes ldtk_classes() {
    const json definitions = ldtk_definitions();
    Classes classes;
    for (const json& entity : definitions["entities"]) {
        classes[entity["identifier"]] = ldtk_defaults(entity["fieldDefs"]);
    }
    return classes;
}

std::vector<std::string> names_in_object(const json& object) {
    std::vector<std::string> names;
    for (const auto& item : object.items()) names.push_back(item.key());
    return names;
}

/// As LDtk's fields are named.
std::vector<std::string> full_names(const FieldValues& values, const std::string& group = "") {
    std::vector<std::string> names;
    for (const FieldValue& value : values) {
        const std::string key(value.field->key);
        if (const auto* inner = std::get_if<FieldGroup>(&value.data)) {
            std::ranges::move(full_names(inner->parts, key + '_'), std::back_inserter(names));
        } else if (key != "gates") {
            names.push_back(key == "by" ? "path" : group + key);
        }
    }
    return names;
}

TEST(Starters, DefineEveryKindWithItsKeys) {
    for (const Classes& classes : {tiled_classes(), ldtk_classes()}) {
        for (const Placeable& thing : placeables()) {
            const std::string name = importing::class_of(thing);
            ASSERT_TRUE(classes.contains(name)) << name;
            std::vector<std::string> keys = full_names(info_of(thing.kind).store.defaults());
            if (!thing.variety.empty()) std::erase(keys, "kind");
            if (thing.kind == ThingKind::Pickup && name != "key") std::erase(keys, "doors");
            EXPECT_THAT(names_in_object(classes.at(name)), IsSupersetOf(keys)) << name;
        }
        for (const MaterialInfo& material : kMaterials) {
            EXPECT_TRUE(classes.contains(std::string(material.name)));
        }
        for (const FieldValue& value : values_of(Piece{})) {
            if (value.field->key == "kind") continue;
            const importing::Feature* feature = importing::feature_keyed(value.field->key);
            EXPECT_TRUE(feature && classes.contains(std::string(feature->name)))
                << value.field->key;
        }
    }
    EXPECT_THAT(names_in_object(ldtk_classes().at("solid")),
                IsSupersetOf(full_names(values_of(Piece{}))));
    EXPECT_THAT(names_in_object(ldtk_defaults(ldtk_definitions()["levelFields"])),
                IsSupersetOf(full_names(values_of(Level{}))));
}

// Tiled does not save a value that is its class's default, and LDtk saves them all.
TEST(Starters, AClasssDefaultsAreTheImporters) {
    for (const Classes& classes : {tiled_classes(), ldtk_classes()}) {
        for (const auto& [name, defaults] : classes) {
            std::string given;
            for (const auto& [key, value] : defaults.items()) {
                if (value.is_null() || (name == "scenery" && key == "name")) continue;
                const bool reference = importing::is_among(key, " doors path patrol ");
                given +=
                    properties({key + (reference ? ":object=" : "=") +
                                (value.is_string() ? value.get<std::string>() : value.dump())});
            }
            const std::string place = "type='" + name + "' x='40' y='30' width='10' height='20'";
            EXPECT_EQ(from(room(object(place, given))).text, from(room(object(place))).text)
                << name;
        }
    }
}

TEST(Starters, OfferTheWholeCast) {
    const json tiled = json::parse(read_file(starters_folder() / "tiled/ledgehound.tiled-project"));
    const std::string ldtk = ldtk_definitions()["enums"].dump();
    for (const auto& entry : shipped_cast()) {
        EXPECT_THAT(tiled["propertyTypes"].dump(), testing::HasSubstr(json(entry.first).dump()));
        EXPECT_THAT(ldtk, testing::HasSubstr(json(entry.first).dump()));
    }
}

TEST(Starters, HoldOneHeistThatLosesNothingAndIsWon) {
    std::vector<json> levels;
    for (const char* file : {"tiled/heist.tmx", "ldtk/heist.ldtk"}) {
        const Imported imported = import_level(starters_folder() / file, {}, shipped_cast());
        EXPECT_THAT(imported.warnings, IsEmpty());
        EXPECT_THAT(imported.summary, testing::Not(testing::HasSubstr("eft out")));
        levels.push_back(json::parse(imported.text));
        levels.back().erase("name");
    }
    EXPECT_EQ(levels[0], levels[1]);
    for (const TileInfo& tile : kTileKinds) {
        EXPECT_THAT(levels[0]["tiles"].dump(), testing::HasSubstr(std::string(1, tile.symbol)));
    }
    EXPECT_TRUE(solve(stage_of(parse_level(levels[0].dump()))));
}

}  // namespace
}  // namespace ledgehound::maps
