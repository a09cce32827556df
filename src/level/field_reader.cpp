#include "level/field_reader.hpp"

#include "core/overloaded.hpp"
#include "level/key_homes.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

/// Nothing if it is absent or wrong.
std::optional<std::string> read_text(const Node& node, const FieldInfo& field,
                                     const KnownNames& known) {
    using Text = std::optional<std::string>;
    if (!node) return {};
    if (!field.choices.empty()) {
        const auto chosen = node.choice(field.choices, field.key);
        return chosen ? Text(field.choices[*chosen]) : std::nullopt;
    }
    const auto among = [&](std::span<const std::string_view> names, std::string_view what) {
        const auto chosen = node.sorted_choice(names, what);
        return chosen ? Text(names[*chosen]) : std::nullopt;
    };
    switch (field.rules.names) {
        case Naming::Archetype:
            return among(known.archetypes, "archetype");
        case Naming::Door:
            return among(known.doors, "door");
        case Naming::Look:
            // No file has a longer name, and each archetype that inherits it has a copy.
            return lower_case(cut_short(node.text(), limits::kShownName));
        case Naming::NewDoor:
            return lower_case(node.text());
        case Naming::Nothing:
            break;
    }
    return node.text();
}

Items read_items(const Node& node, Span length) {
    Items items = node.items(static_cast<std::size_t>(length.high));
    if (length.low > 0 && node.is_empty_list()) node.error("expected at least one item");
    return items;
}

void read_field(const Node& node, FieldValue& value, const KnownNames& known) {
    const FieldInfo& field = *value.field;
    const Overloaded read{
        [&](bool& flag) { flag = node.flag(flag); },
        [&](int& whole) { whole = node.whole(field.range, whole); },
        [&](double& number) { number = node.number(field.range, number); },
        [&](std::string& text) { text = read_text(node, field, known).value_or(text); },
        [&](std::vector<Vec2>& points) {
            for (const Node& item : read_items(node, field.range)) {
                if (const Vec2 point = item.point({NAN, NAN}); !std::isnan(point.x))
                    points.push_back(point);
            }
        },
        [&](std::vector<std::string>& texts) {
            for (const Node& item : read_items(node, field.range)) {
                if (auto text = read_text(item, field, known)) texts.push_back(std::move(*text));
            }
        },
        [&](FieldGroup& group) {
            if (!node.object(keys_of(group.parts), home_of_key)) return;
            group.present = true;
            read_fields(node, group.parts, known);
        }};
    std::visit(read, value.data);
}

}  // namespace

std::vector<std::string_view> keys_of(const FieldValues& values,
                                      std::vector<std::string_view> others) {
    for (const FieldValue& value : values) others.push_back(value.field->key);
    return others;
}

void read_fields(const Node& node, FieldValues& values, const KnownNames& known) {
    for (FieldValue& value : values) {
        const FieldInfo& field = *value.field;
        const Node given =
            field.required() ? node.required(field.key, field.rules.required) : node[field.key];
        if (!given) continue;
        read_field(given, value, known);
        if (!field.rules.excludes.empty() && node[field.rules.excludes]) {
            given.error("cannot be combined with " + in_quotes(field.rules.excludes));
        }
    }
}

}  // namespace ledgehound
