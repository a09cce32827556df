#include "import/vocabulary.hpp"

#include <algorithm>

#include "level/attack_kinds.hpp"
#include "level/spelling.hpp"

namespace ledgehound::importing {
namespace {

/// Properties whose values name what their owner is.
constexpr std::string_view kNamingKeys =
    " archetype type kind class role tag tags collision collider collisiontype entity entitytype"
    " enemytype itemtype tiletype ";

/// Whether a property named for `meaning` says that its owner is one.
bool affirms(const Property& property, Meaning meaning, bool of_tile) {
    if (const auto flag = flag_in(property.value())) return *flag;
    // Many files write a flag of terrain as 1. Any other number is an amount.
    if (meaning == Meaning::Solid) return number_in(property.value()) == 1;
    if (!of_tile && meaning == Meaning::Spikes) return false;
    return is_terrain(meaning) && (of_tile ? property.is_set() : number_in(property.value()) == 1);
}

/// What properties such as `collides`, `ladder` and `bodyType` say.
Verdict meaning_of_flags(const Clues& clues) {
    Verdict specific;
    std::optional<bool> solid;
    bool floating = false;
    bool sensor = false;
    std::set<std::string> seen;
    for (Property* property : clues.properties) {
        const std::string key = property->key();
        if (!seen.insert(key).second) continue;
        const Verdict named = meaning_of_key(key);
        const bool yes = affirms(*property, named.meaning, clues.of_tile);
        if (is_specific(named.meaning) && yes && specific.meaning == Meaning::Unknown) {
            specific = named;
        } else if (named.meaning == Meaning::Solid && (yes || !property->is_set())) {
            // "wall: false" does not say that it is no floor.
            if (yes || names_collision(key.starts_with("is") ? key.substr(2) : key)) {
                solid = yes || solid.value_or(false);
            }
        } else if (key == "bodytype") {
            solid = lower_case(property->value()) != "dynamic";
        } else if (key == "floating") {
            floating = property->is_set();
        } else if (key == "sensor" || key == "issensor") {
            sensor = property->is_set();
        } else if (!is_terrain(named.meaning) || property->is_set()) {
            continue;
        }
        property->used = true;
    }
    Verdict verdict = specific;
    if (verdict.meaning == Meaning::Unknown && (sensor || solid == false)) {
        verdict = Verdict::ignored("marked as not solid");
    } else if (verdict.meaning == Meaning::Unknown && solid) {
        verdict.meaning = floating ? Meaning::OneWay : Meaning::Solid;
    }
    verdict.basis = Basis::Flag;
    return verdict;
}

/// What a piece's own keys say, such as `spring: 5` or `blink.on: 2`.
const Feature* feature_among(const Properties& properties) {
    static const FieldValues fields = values_of(Piece{});
    for (Property* property : properties) {
        if (!property->is_set()) continue;
        const std::string key = key_of(property->name);
        for (const FieldValue& field : fields) {
            const Feature* feature = feature_keyed(field.field->key);
            if (!feature || !key.starts_with(feature->key)) continue;
            const auto* group = std::get_if<FieldGroup>(&field.data);
            const auto is_part = [&](const FieldValue& part) {
                return key.substr(feature->key.size()) == part.field->key;
            };
            if (key != feature->key && !(group && std::ranges::any_of(group->parts, is_part))) {
                continue;
            }
            property->used |= key == feature->key && flag_in(property->value());
            return feature;
        }
    }
    return nullptr;
}

/// A ramp's heights at its left and right, as in `slope: 0_1`.
std::optional<Vec2> slope_among(const Properties& properties) {
    for (const Property* property : properties) {
        if (meaning_of_key(property->key()).meaning != Meaning::Ramp) continue;
        const std::vector<double> heights = numbers_in(property->value());
        const Box unit{{}, {1, 1}};
        if (heights.size() == 2 && unit.contains(Vec2{heights[0], heights[1]}) &&
            heights[0] + heights[1] > 0) {
            return Vec2{heights[0], heights[1]};
        }
    }
    return {};
}

/// Other games' scenery is only pictures. Ours is a class, and has the name of a drawing.
bool is_drawing(const Clues& clues) {
    const auto is_scenery = [](const std::string& name) { return key_of(name) == "scenery"; };
    const auto is_name = [](const Property* property) { return property->key() == "name"; };
    return !clues.of_tile && std::ranges::any_of(clues.classes, is_scenery) &&
           std::ranges::any_of(clues.properties, is_name);
}

void add_keys(const FieldValues& values, const std::string& group, std::set<std::string>& keys) {
    for (const FieldValue& value : values) {
        const std::string key(value.field->key);
        keys.insert({key, group + key});
        if (const auto* inner = std::get_if<FieldGroup>(&value.data)) {
            add_keys(inner->parts, key + '.', keys);
        }
    }
}

}  // namespace

std::string Clues::label() const {
    for (const auto* list : {&classes, &names}) {
        const auto name = std::ranges::find_if_not(*list, &std::string::empty);
        if (name != list->end()) return *name;
    }
    return picture;
}

const std::vector<std::string>& field_keys() {
    static const auto all = [] {
        std::set<std::string> keys{"name", "theme"};
        for (const ThingInfo& kind : thing_kinds()) add_keys(kind.store.defaults(), "", keys);
        add_keys(values_of(Level{}), "", keys);
        add_keys(values_of(Archetype{}), "", keys);
        return std::vector(keys.begin(), keys.end());
    }();
    return all;
}

Vocabulary::Vocabulary(const ImportOptions& options, const Cast& cast) {
    for (const auto& entry : cast) archetypes_.insert(entry.first);
    for (const auto& [name, given] : options.mappings) {
        mappings_[lower_case(name)] = lower_case(given);
    }
}

void Vocabulary::learn(const std::string& archetype) {
    if (archetypes_.insert(archetype).second) guesses_.clear();
}

bool Vocabulary::rename(Property& property) {
    auto found = mappings_.find(lower_case(property.name));
    if (found == mappings_.end()) {
        found = mappings_.find(lower_case(property.name.substr(property.name.rfind('.') + 1)));
    }
    if (found == mappings_.end()) return true;
    const auto& [name, given] = *found;
    // To ignore a flag is to ignore what has it.
    const bool ignored = given == kMeaningNames[0] && !flag_in(property.value());
    if (!ignored && !std::ranges::binary_search(field_keys(), given)) return true;
    used_.insert(name);
    property.name = given;
    return !ignored;
}

Verdict Vocabulary::judge(const Clues& clues) {
    Verdict verdict;
    if (const auto asked = mapped(clues)) {
        verdict = *asked;
    } else if (is_drawing(clues)) {
        verdict = meaning_called("scenery");
        verdict.basis = Basis::Class;
    } else {
        verdict = refined(meaning_of_classes(clues), meaning_of_flags(clues));
        for (const std::string& name : clues.names) {
            verdict = refined(verdict, guess(name, Basis::Name));
        }
        // A picture of a wall is as often scenery as not, but a picture of a coin is a coin.
        const Verdict pictured = guess(clues.picture, Basis::Name);
        if (verdict.meaning == Meaning::Unknown && is_specific(pictured.meaning))
            verdict = pictured;
    }
    if (is_terrain(verdict.meaning) || verdict.meaning == Meaning::Unknown) {
        if (!verdict.feature) verdict.feature = feature_among(clues.properties);
        if (verdict.feature && verdict.meaning == Meaning::Unknown) {
            verdict = {.meaning = Meaning::Solid, .feature = verdict.feature};
        }
    }
    if (verdict.meaning == Meaning::Ramp && !verdict.slope) {
        verdict.slope = slope_among(clues.properties);
    }
    return verdict;
}

std::vector<std::string> Vocabulary::unused() const {
    std::vector<std::string> names;
    for (const auto& mapping : mappings_) {
        if (!used_.contains(mapping.first)) names.push_back(mapping.first);
    }
    return names;
}

Verdict Vocabulary::guess(const std::string& name, Basis basis) {
    constexpr std::size_t kLongest = 200;
    const auto [entry, is_new] = guesses_.try_emplace(name.substr(0, kLongest));
    if (is_new) entry->second = meaning_of_name(entry->first, archetypes_);
    Verdict verdict = entry->second;
    verdict.basis = basis;
    return verdict;
}

Verdict Vocabulary::meaning_of_classes(const Clues& clues) {
    Verdict verdict;
    for (const std::string& name : clues.classes) {
        verdict = refined(verdict, guess(name, Basis::Class));
    }
    std::set<std::string> seen;
    for (Property* property : clues.properties) {
        const std::string key = property->key();
        if (!is_among(key, kNamingKeys) || !seen.insert(key).second) continue;
        for (const std::string& value : property->values) {
            Verdict named = guess(value, Basis::Class);
            if (key == "archetype" || key == "enemytype") {
                // Whatever it is called, only a character has one.
                if (!named.is(ThingKind::Player)) named.thing = Verdict::of(ThingKind::Enemy).thing;
                named.meaning = Meaning::Thing;
            }
            verdict = refined(verdict, named);
            property->used |= verdict.meaning == named.meaning && verdict.thing == named.thing &&
                              named.meaning != Meaning::Unknown &&
                              (key != "enemytype" || !named.archetype.empty());
        }
    }
    return verdict;
}

std::optional<Verdict> Vocabulary::mapped(const Clues& clues) {
    if (mappings_.empty()) return {};
    // Each is looked up, so that none is reported as naming nothing.
    std::optional<Verdict> verdict;
    const auto look_up = [&](const std::string& name) {
        const std::optional<Verdict> found = mapped(name);
        if (!verdict) verdict = found;
        return found.has_value();
    };
    look_up(clues.address);
    for (const std::string& name : clues.classes) look_up(name);
    for (const std::string& name : clues.names) look_up(name);
    for (Property* property : clues.properties) {
        for (const std::string& name :
             {property->name, property->name.substr(property->name.rfind('.') + 1)}) {
            for (const std::string& value : property->values) {
                property->used |= look_up((name + '=').append(value));
            }
            if (property->is_set()) property->used |= look_up(name);
        }
        if (!is_among(property->key(), kNamingKeys)) continue;
        for (const std::string& value : property->values) property->used |= look_up(value);
    }
    look_up(clues.picture);
    return verdict;
}

std::optional<Verdict> Vocabulary::mapped(const std::string& name) {
    const auto found = mappings_.find(lower_case(name));
    if (found == mappings_.end()) return {};
    Verdict verdict = meaning_called(found->second);
    if (verdict.meaning == Meaning::Unknown) {
        // It renames a property.
        if (!archetypes_.contains(found->second)) return {};
        verdict = Verdict::of(ThingKind::Enemy);
        verdict.archetype = found->second;
    }
    used_.insert(found->first);
    verdict.basis = Basis::Mapping;
    verdict.match = Match::Exact;
    return verdict;
}

}  // namespace ledgehound::importing
