#include "import/field_filler.hpp"

#include <sstream>

#include "core/overloaded.hpp"
#include "level/spelling.hpp"

namespace ledgehound::importing {
namespace {

/// What other games call some of our fields.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kSynonyms{{
    {"facing", " direction dir face "},
    {"text", " message "},
    {"name", " drawing "},
    {"health", " hp hitpoints "},
}};

FieldGroup& group_in(FieldValue& value) {
    return std::get<FieldGroup>(value.data);
}

/// Doors and paths are linked, not typed in.
bool is_linked(const FieldValue& value) {
    const Naming names = value.field->rules.names;
    return names == Naming::Door || names == Naming::NewDoor ||
           std::holds_alternative<std::vector<Vec2>>(value.data);
}

std::string range_text(Span range) {
    std::ostringstream text;
    text << " from " << range.low << " to " << range.high;
    return text.str();
}

/// Returns what was expected, or nothing if the value has been taken.
std::string convert(const Property& property, FieldValue& value) {
    const FieldInfo& field = *value.field;
    const std::string& given = property.value();
    const std::optional<double> number = number_in(given);
    const bool in_range = number && field.range.contains(*number);
    const Overloaded take{
        [&](bool& flag) -> std::string {
            if (!flag_in(given) && number != 0 && number != 1) return "true or false";
            flag = property.is_set();
            return "";
        },
        [&](int& whole) -> std::string {
            if (!in_range || *number != std::floor(*number)) {
                return "a whole number" + range_text(field.range);
            }
            whole = static_cast<int>(*number);
            return "";
        },
        [&](double& real) -> std::string {
            if (!in_range) return "a number" + range_text(field.range);
            real = *number;
            return "";
        },
        [&](std::string& text) -> std::string {
            if (property.reference || property.values.empty()) return "text";
            if (field.choices.empty()) {
                text = field.rules.names == Naming::Nothing ? given : lower_case(given);
                return "";
            }
            const auto choice = std::ranges::find(field.choices, key_of(given), key_of);
            if (choice == field.choices.end())
                return "another name; " + suggestion(given, field.choices);
            text = *choice;
            return "";
        },
        [&](std::vector<std::string>& texts) -> std::string {
            texts.clear();
            for (const std::string& each : property.values) {
                std::ranges::move(names_in(lower_case(each)), std::back_inserter(texts));
            }
            return "";
        },
        [](auto& /*linked*/) -> std::string { return "something else"; }};
    return std::visit(take, value.data);
}

}  // namespace

FieldFiller::FieldFiller(FieldValues& values, Draft& draft, std::string source)
    : draft_(draft), source_(std::move(source)) {
    for (FieldValue& value : values) {
        const std::string key = key_of(value.field->key);
        slots_.push_back({&value, nullptr, key});
        if (!std::holds_alternative<FieldGroup>(value.data)) continue;
        for (FieldValue& part : group_in(value).parts) {
            slots_.push_back({&part, &value, key + key_of(part.field->key)});
        }
    }
}

FieldFiller::Slot* FieldFiller::slot(std::string_view key) {
    const auto found = std::ranges::find(slots_, key, &Slot::key);
    return found == slots_.end() ? nullptr : &*found;
}

void FieldFiller::set(std::string_view name, FieldData data) {
    Slot& found = *slot(key_of(name));
    found.value->data = std::move(data);
    found.filled = true;
    if (found.group) group_in(*found.group).present = true;
    required_.insert(found.group);
}

void FieldFiller::switch_on(const Feature& feature) {
    feature_ = &feature;
    FieldData& data = slot(feature.key)->value->data;
    if (auto* group = std::get_if<FieldGroup>(&data)) {
        group->present = true;
    } else {
        data = feature.usual;
    }
}

void FieldFiller::fill(const Properties& properties, std::string_view prefix) {
    Properties rest;
    for (Property* property : properties) {
        const std::string key = key_of(property->name);
        if (!key.starts_with(prefix)) continue;
        // The classes that it is in may be the designer's own, as in "settings.move.speed".
        Slot* found = slot(key.substr(prefix.size()));
        for (std::string_view name = property->name; !found && name.find('.') != name.npos;) {
            name.remove_prefix(name.find('.') + 1);
            found = slot(key_of(name));
        }
        found ? take(*property, *found) : rest.push_back(property);
    }
    for (Property* property : rest) {
        if (Slot* found = slot_by_short_name(property->key())) take(*property, *found);
    }
    for (Slot& each : slots_) {
        if (switched_off_.contains(each.value)) group_in(*each.value).present = false;
    }
}

FieldFiller::Slot* FieldFiller::slot_by_short_name(const std::string& key) {
    for (Slot& each : slots_) {
        if (!each.group || key_of(each.value->field->key) != key) continue;
        // An archetype's groups are always there, and a bare "width" or "speed" is in pixels.
        const FieldGroup& group = group_in(*each.group);
        const bool telling = each.value->field->key.find('_') != std::string_view::npos;
        if (group.optional ? group.present : telling) return &each;
    }
    if (feature_ && !key.empty() && feature_->amount == key) return slot(feature_->key);
    for (const auto& [own, others] : kSynonyms) {
        if (is_among(key, others)) return slot(own);
    }
    return nullptr;
}

void FieldFiller::take(Property& property, Slot& slot) {
    if (std::holds_alternative<FieldGroup>(slot.value->data)) {
        const auto flag = flag_in(property.value());
        FieldGroup& group = group_in(*slot.value);
        if (!group.optional) return;
        // "crumble: 0.5" gives the group's first field, which is the next slot.
        if (!flag) return take(property, *(&slot + 1));
        group.present |= *flag;
        if (!*flag && !required_.contains(slot.value)) switched_off_.insert(slot.value);
        property.used = true;
        return;
    }
    if (is_linked(*slot.value) || slot.filled) return;
    const std::string expected = convert(property, *slot.value);
    if (!expected.empty()) {
        // Unless it has said something else, as in "spring: true" or "kind: enemy".
        if (property.used) return;
        return draft_.warn(source_, "property " + in_quotes(property.name) +
                                        " is left out: found " + in_quotes(property.value()) +
                                        ", and expected " + expected);
    }
    slot.filled = property.used = true;
    // LDtk gives every flag a value, and one that is off asks for nothing.
    if (slot.group && flag_in(property.value()) != false) group_in(*slot.group).present = true;
}

}  // namespace ledgehound::importing
