#include "import/level_cast.hpp"

#include "core/overloaded.hpp"
#include "import/field_filler.hpp"
#include "level/attack_kinds.hpp"
#include "level/cast_reader.hpp"
#include "level/json_text.hpp"
#include "level/spelling.hpp"

namespace ledgehound::importing {
namespace {

using Definition = LevelCast::Json;

constexpr std::string_view kArchetypes = "archetypes";

/// "teller", of a property called "archetypes.teller.health"; else nothing.
std::string archetype_tuned_by(const Property& property) {
    const std::string name = lower_case(property.name);
    const std::size_t start = kArchetypes.size() + 1;
    const std::size_t end = name.find('.', start);
    const bool tunes = name.starts_with(std::string(kArchetypes) + '.') && end != std::string::npos;
    return tunes ? name.substr(start, end - start) : "";
}

/// Reports problems in JSON that lies in a property as the map's own.
[[noreturn]] void refuse_definitions(const Draft& draft, Problems problems) {
    for (Problem& problem : problems) {
        problem.file = draft.file();
        problem.place =
            "the map's archetypes" + (problem.place.empty() ? "" : ", " + problem.place);
    }
    throw BadFile(std::move(problems));
}

/// The text of a property called "archetypes", which is JSON as in a level.
Definition definitions_in_text(const Draft& draft) {
    Definition all = Definition::object();
    for (Property* property : draft.properties) {
        if (key_of(property->name) != kArchetypes || property->values.empty()) continue;
        try {
            Document document(property->value(), draft.file());
            const Node root = document.root();
            for (const auto& member : root.members()) member.second.is_object();
            if (root.members().size() > limits::kArchetypes) root.error("over the limit of 1000");
            const Definition given = document.to_json();
            for (const auto& [name, definition] : given.items()) {
                if (definition.is_object()) all[lower_case(name)] = definition;
            }
        } catch (const BadFile& bad) {
            refuse_definitions(draft, bad.problems());
        }
        property->used = true;
    }
    return all;
}

Definition json_of(const FieldData& data) {
    const Overloaded write{[](const FieldGroup& /*group*/) { return Definition(); },
                           [](const std::vector<Vec2>& /*points*/) { return Definition(); },
                           [](const auto& plain) { return Definition(plain); }};
    return std::visit(write, data);
}

/// An object's name as an archetype's: "Bank Manager" gives bank_manager.
std::string archetype_name_from(std::string_view name) {
    std::string made = lower_case(name);
    std::ranges::replace(made, ' ', '_');
    return made;
}

}  // namespace

std::vector<std::string> archetypes_defined_in(const Draft& draft) {
    std::vector<std::string> names;
    const Definition in_text = definitions_in_text(draft);
    for (const auto& entry : in_text.items()) names.push_back(entry.key());
    for (const Property* property : draft.properties) {
        if (std::string name = archetype_tuned_by(*property); !name.empty()) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

LevelCast::LevelCast(Draft& draft, const Cast& known)
    : draft_(draft), known_(known), own_(definitions_in_text(draft)) {
    std::map<std::string, Properties> tuning;
    for (Property* property : draft.properties) {
        const std::string name = archetype_tuned_by(*property);
        if (!name.empty()) tuning[name].push_back(property);
    }
    for (const auto& [name, properties] : tuning) {
        Json definition = own_.value(name, Json::object());
        for (Property* property : properties) {
            if (property->key() != "base") continue;
            definition["base"] = lower_case(property->value());
            property->used = true;
        }
        definition.merge_patch(
            keys_from(properties, key_of(std::string(kArchetypes) + name), "the map", nullptr));
        define(name, std::move(definition));
    }
    // In a map, to name one that the game has is always to tune it.
    for (const auto& [name, definition] : own_.items()) {
        if (known.contains(name) && !is_tuned_by_name(name) && !definition.contains("base")) {
            definition["base"] = name;
        }
    }
    cast_ = resolved();
}

void LevelCast::require(const std::string& name, const std::string& source) {
    if (cast_.contains(name)) return;
    draft_.warn(source, "there is no archetype " + in_quotes(name) +
                            ", so the level defines it as a grunt; " +
                            suggestion(name, names_of(known_)));
    define(name, {{"base", kDefaultBase}});
    cast_[name] = cast_.at(std::string(kDefaultBase));
}

std::string LevelCast::archetype_for(const Object& object, const std::string& base,
                                     bool is_player) {
    require(base, object.source);
    if (object.properties.empty()) return base;
    const Archetype& archetype = cast_.at(base);
    const Json changes = keys_from(object.properties, "", object.source, &archetype);
    if (changes.empty()) return base;
    if (changes.contains("next_phase")) require(changes["next_phase"], object.source);
    if (is_player && base == "hero") {
        own_[base].merge_patch(changes);
        return base;
    }

    Json definition{{"base", base}};
    // It is not inherited.
    if (!archetype.next_phase.empty()) definition["next_phase"] = archetype.next_phase;
    definition.merge_patch(changes);
    std::string& name = variants_[json_text(definition)];
    if (!name.empty()) return name;
    const std::string stem = object.name.empty() ? base : archetype_name_from(object.name);
    name = stem;
    for (int number = 2; cast_.contains(name); ++number) name = stem + '_' + std::to_string(number);
    define(name, std::move(definition));
    cast_[name] = archetype;
    return name;
}

void LevelCast::shorten(std::initializer_list<const char*> names, double height) {
    for (const char* name : names) {
        Json definition{{"movement", {{"height", height}}}};
        definition.merge_patch(own_.value(name, Json::object()));
        define(name, std::move(definition));
    }
}

Cast LevelCast::resolved() const {
    try {
        Document document(json_text(own_), draft_.file());
        document.omit_lines();
        Cast cast = extend_cast(known_, document.root());
        for (const Problem& problem : document.finish()) {
            draft_.warn("the map's archetypes, " + problem.place, problem.message);
        }
        return cast;
    } catch (const BadFile& bad) {
        refuse_definitions(draft_, bad.problems());
    }
}

LevelCast::Json LevelCast::keys_from(const Properties& properties, const std::string& prefix,
                                     const std::string& source, const Archetype* base) {
    FieldValues values = values_of(base ? *base : Archetype{});
    FieldValues before = values;
    FieldFiller filler(values, draft_, source);
    filler.fill(properties, prefix);
    const FieldFiller unchanged(before, draft_, source);

    Json keys = Json::object();
    for (std::size_t i = 0; i < filler.slots().size(); ++i) {
        const FieldFiller::Slot& slot = filler.slots()[i];
        if (!slot.filled) continue;
        const Json value = json_of(slot.value->data);
        if (base && value == json_of(unchanged.slots()[i].value->data)) continue;
        Json& parent = slot.group ? keys[std::string(slot.group->field->key)] : keys;
        parent[std::string(slot.value->field->key)] = value;
    }
    return keys;
}

void LevelCast::define(const std::string& name, Json definition) {
    own_[name] = std::move(definition);
    if (own_.size() > limits::kArchetypes) draft_.refuse("it is over the limit of 1000 archetypes");
}

}  // namespace ledgehound::importing
