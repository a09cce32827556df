#include "level/key_homes.hpp"

#include <map>

#include "level/attack_kinds.hpp"
#include "level/field_reader.hpp"
#include "level/spelling.hpp"
#include "level/thing_kinds.hpp"

namespace ledgehound {
namespace {

constexpr std::string_view kCastKey = "archetypes";
constexpr std::size_t kMostHomes = 4;

/// An object that takes some key, such as the "move" of a piece of "terrain".
struct Home {
    std::string_view owner;  ///< A key of the level. Empty for the level itself.
    std::string_view group;  ///< Empty for the owner itself.
    bool listed = false;
};

using Homes = std::multimap<std::string_view, Home>;

void add_homes(Homes& homes, const FieldValues& values, const Home& home) {
    for (const FieldValue& value : values) {
        homes.emplace(value.field->key, home);
        if (const auto* group = std::get_if<FieldGroup>(&value.data))
            add_homes(homes, group->parts, {home.owner, value.field->key, home.listed});
    }
}

Homes list_homes() {
    Homes homes;
    for (const std::string_view key : level_keys()) homes.emplace(key, Home{});
    for (const FieldValue& value : values_of(Level{})) {
        if (const auto* group = std::get_if<FieldGroup>(&value.data))
            add_homes(homes, group->parts, {value.field->key});
    }
    for (const ThingInfo& kind : thing_kinds()) {
        const Home home{kind.key, "", kind.listed()};
        add_homes(homes, kind.store.defaults(), home);
        if (kind.kind != ThingKind::Piece) continue;
        for (const std::string_view key : {"rect", "polygon"}) homes.emplace(key, home);
    }
    homes.emplace("base", Home{kCastKey});
    add_homes(homes, values_of(Archetype{}), {kCastKey});
    return homes;
}

/// The object that has the key, and the thing, piece or archetype that it is, or is part of.
struct Stray {
    std::string owner;      ///< As in `Home`.
    std::string item;       ///< Its path, such as "terrain[3]".
    std::string archetype;  ///< That of a character.
};

Stray stray_in(const Node& object) {
    const std::string path = object.path();
    Stray stray{lower_case(path.substr(0, path.find_first_of(".["))),
                path.substr(0, path.find('.'))};
    if (stray.owner == kCastKey) {
        stray.item = path;
        for (const FieldValue& value : values_of(Archetype{})) {
            const std::string group = "." + std::string(value.field->key);
            if (path.size() > kCastKey.size() + group.size() && lower_case(path).ends_with(group) &&
                std::holds_alternative<FieldGroup>(value.data))
                stray.item.resize(path.size() - group.size());
        }
    }
    for (const ThingInfo& kind : thing_kinds()) {
        for (const FieldValue& value : kind.store.defaults()) {
            if (kind.key != stray.owner || value.field->rules.names != Naming::Archetype) continue;
            const Node named = object[value.field->key];
            stray.archetype = named.is_text() ? cut_short(named.text(), limits::kShownName)
                                              : value.field->rules.initial;
        }
    }
    return stray;
}

int nearness(const Home& home, const Stray& stray) {
    if (home.owner == stray.owner) return 2;
    return home.owner == kCastKey && !stray.archetype.empty() ? 1 : 0;
}

std::string wording(const Home& home, const Stray& stray) {
    if (home.owner.empty()) return "at the top level";
    const std::string group = home.group.empty() ? "" : "." + std::string(home.group);
    if (home.owner == stray.owner) return "in " + stray.item + group;
    const std::string owner(home.owner);
    if (home.owner == kCastKey)
        return "in " + owner + "." + (stray.archetype.empty() ? "NAME" : stray.archetype) + group;
    return "in " + owner + (home.listed ? "[...]" : "") + group;
}

/// For whoever has yet to meet archetypes.
std::string example(const Home& home, const Stray& stray, std::string_view key) {
    std::string text = "{" + in_quotes(key) + ": ...}";
    if (!home.group.empty()) text = "{" + in_quotes(home.group) + ": " + text + "}";
    return ", as in " + in_quotes(kCastKey) + ": {" + in_quotes(stray.archetype) + ": " + text +
           "}";
}

}  // namespace

std::vector<std::string_view> level_keys() {
    std::vector<std::string_view> keys{"version", "name", "theme", "tiles", "archetypes"};
    for (const ThingInfo& kind : thing_kinds()) {
        if (kind.parent.empty()) keys.push_back(kind.key);
    }
    return keys_of(values_of(Level{}), keys);
}

std::string home_of_key(const Node& object, std::string_view key) {
    static const Homes homes = list_homes();
    const auto [first, last] = homes.equal_range(key);
    if (first == last) return "";
    const Stray stray = stray_in(object);
    std::vector<Home> nearest;
    for (auto entry = first; entry != last; ++entry) {
        const int near = nearness(entry->second, stray);
        if (!nearest.empty() && near > nearness(nearest[0], stray)) nearest.clear();
        if (nearest.empty() || near == nearness(nearest[0], stray))
            nearest.push_back(entry->second);
    }
    std::string text;
    for (std::size_t i = 0; i < std::min(nearest.size(), kMostHomes); ++i)
        text += (i == 0 ? "" : " or ") + wording(nearest[i], stray);
    return nearness(nearest[0], stray) == 1 ? text + example(nearest[0], stray, key) : text;
}

}  // namespace ledgehound
