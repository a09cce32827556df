#include "level/level_schema.hpp"

#include <nlohmann/json.hpp>

#include <set>

#include "core/overloaded.hpp"
#include "level/attack_kinds.hpp"
#include "level/cast_reader.hpp"
#include "level/data_files.hpp"
#include "level/json_text.hpp"
#include "level/thing_kinds.hpp"

namespace ledgehound {
namespace {

using Rule = nlohmann::ordered_json;

/// An archetype has no defaults of its own: they are its base's values.
enum class Defaults { Shown, Inherited };

Rule bound(double number) {
    return number == std::round(number) ? Rule(std::llround(number)) : Rule(number);
}

Rule number_rule(Span range, std::string_view type = "number") {
    return {{"type", type}, {"minimum", bound(range.low)}, {"maximum", bound(range.high)}};
}

Rule list_rule(Span length, const Rule& items) {
    return {{"type", "array"},
            {"minItems", bound(length.low)},
            {"maxItems", bound(length.high)},
            {"items", items}};
}

Rule reference_to(const std::string& definition) {
    return {{"$ref", "#/definitions/" + definition}};
}

Rule described(const Rule& rule, std::string_view about) {
    Rule whole{{"description", about}};
    whole.update(rule);
    return whole;
}

Rule empty_object_rule() {
    return {{"type", "object"}, {"additionalProperties", false}};
}

void add_key(Rule& object, std::string_view key, const Rule& rule, std::string_view about,
             bool required = false) {
    object["properties"][std::string(key)] = described(rule, about);
    if (required) object["required"].push_back(key);
}

/// The names of the files in a folder of assets.
Rule asset_names(std::string_view folder) {
    std::set<std::string> names;
    std::error_code missing;  // Then there are no examples.
    for (const auto& entry :
         std::filesystem::directory_iterator(data_folder() / "assets" / folder, missing)) {
        if (entry.path().extension() == ".json") names.insert(entry.path().stem().string());
    }
    return names;
}

Rule text_rule(const FieldInfo& field) {
    Rule rule{{"type", "string"}};
    for (const std::string_view name : field.choices) rule["enum"].push_back(name);
    if (field.rules.names == Naming::Archetype) rule["examples"] = names_of(shipped_cast());
    if (field.rules.names == Naming::Look) rule["examples"] = asset_names("rigs");
    return rule;
}

Rule with_fields(Rule object, const FieldValues& values, Defaults defaults);

Rule field_rule(const FieldValue& value, Defaults defaults) {
    const FieldInfo& field = *value.field;
    const auto with_default = [&](Rule rule, const Rule& usual) {
        if (defaults == Defaults::Shown && !field.required()) rule["default"] = usual;
        return rule;
    };
    const Overloaded rule{
        [&](bool flag) {
            return with_default({{"type", "boolean"}}, flag);
        },
        [&](int whole) { return with_default(number_rule(field.range, "integer"), whole); },
        [&](double number) { return with_default(number_rule(field.range), bound(number)); },
        [&](const std::string& text) { return with_default(text_rule(field), text); },
        [&](const std::vector<Vec2>&) { return list_rule(field.range, reference_to("point")); },
        [&](const std::vector<std::string>&) { return list_rule(field.range, text_rule(field)); },
        [&](const FieldGroup& group) {
            return with_fields(empty_object_rule(), group.parts, defaults);
        }};
    return std::visit(rule, value.data);
}

Rule with_fields(Rule object, const FieldValues& values, Defaults defaults) {
    for (const FieldValue& value : values) {
        const FieldInfo& field = *value.field;
        add_key(object, field.key, field_rule(value, defaults), field.about, field.required());
        if (field.rules.excludes.empty()) continue;
        object["not"]["anyOf"].push_back(
            {{"required", Rule::array({field.rules.excludes, field.key})}});
    }
    return object;
}

Rule thing_rule(const ThingInfo& thing) {
    if (thing.kind == ThingKind::Bounds) return reference_to("rect");
    Rule one = empty_object_rule();
    if (thing.form == ThingForm::Area) {
        add_key(one, "rect", reference_to("rect"),
                "[x, y, width, height], from the top-left corner.");
        add_key(one, "polygon", list_rule({3, limits::kCorners}, reference_to("point")),
                "Corners in either order. Sides must not cross.");
        for (const char* key : {"rect", "polygon"}) {
            one["oneOf"].push_back({{"required", Rule::array({key})}});
        }
    } else {
        add_key(one, "at", reference_to("point"), thing.about_at, true);
    }
    one = with_fields(one, thing.store.defaults(), Defaults::Shown);
    return thing.listed() ? list_rule({0, static_cast<double>(thing.most)}, one) : one;
}

void add_tiles(Rule& level) {
    std::string about = "Rows from the top: . or space empty";
    for (const TileInfo& tile : kTileKinds) {
        about.append(", ").append(1, tile.symbol).append(" ").append(tile.about);
    }
    const Rule row{{"type", "string"},
                   {"maxLength", bound(limits::kCoordinate)},
                   {"pattern", "^[" + tile_symbols() + " ]*$"}};
    add_key(level, "tiles", list_rule({0, limits::kCoordinate}, row), about + '.');
}

Rule archetypes_rule() {
    Rule one = empty_object_rule();
    std::string tuned;
    for (const std::string_view name : kTunedByName)
        tuned.append(tuned.empty() ? "" : ", ").append(name);
    add_key(one, "base", text_rule({.rules = {.names = Naming::Archetype}}),
            "What it starts from. By default the grunt, or its shipped namesake for one of: " +
                tuned + ". To tune any other shipped archetype, name that here.");
    one = described(
        with_fields(one, values_of(Archetype{}), Defaults::Inherited),
        "Overrides its base, key by key. The shipped values are in assets/archetypes.json.");
    return {
        {"type", "object"}, {"maxProperties", limits::kArchetypes}, {"additionalProperties", one}};
}

}  // namespace

std::string level_schema() {
    Rule level{{"$schema", "http://json-schema.org/draft-07/schema#"},
               {"$comment", "Written by `ledgehound schema`. Do not edit."},
               {"title", "Ledgehound level"},
               {"allowComments", true}};
    level.update(described(empty_object_rule(),
                           "One unit is one tile. x grows rightward and y downward from the "
                           "top-left corner of `tiles`."));
    level["patternProperties"] = {
        {"^\\$", {{"description", "For other tools. The game ignores it."}}}};
    const Rule text{{"type", "string"}};
    add_key(level, "$schema", text, "Where this schema is. The game ignores it.");
    add_key(level, "version", number_rule({1, limits::kFormatVersion}, "integer"),
            "The format's version.");
    add_key(level, "name", text, "Shown in menus. By default the file's name.");
    add_key(level, "theme", {{"type", "string"}, {"examples", asset_names("themes")}},
            "The art and music: a file in assets/themes. By default ramparts.");
    add_tiles(level);
    for (const ThingInfo& thing : thing_kinds()) {
        if (!thing.parent.empty()) continue;
        add_key(level, thing.key, thing_rule(thing), thing.about, thing.required);
    }
    level = with_fields(level, values_of(Level{}), Defaults::Shown);
    add_key(level, "archetypes", archetypes_rule(),
            "This level's own kinds of character, by name.");

    const Rule place = number_rule({-limits::kCoordinate, limits::kCoordinate});
    const Rule side = number_rule({limits::kSmallestSide, limits::kCoordinate});
    level["definitions"]["point"] = described(list_rule({2, 2}, place), "[x, y], in tiles.");
    level["definitions"]["rect"] =
        described(list_rule({4, 4}, Rule::array({place, place, side, side})),
                  "[x, y, width, height], in tiles, from the top-left corner.");
    return json_text(level, 1) + '\n';
}

}  // namespace ledgehound
