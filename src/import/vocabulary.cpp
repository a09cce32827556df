#include "import/vocabulary.hpp"

#include <algorithm>
#include <cassert>

#include "level/spelling.hpp"

namespace ledgehound::importing {
namespace {

/// Where a name holds several of these words, the earliest row wins: "wall_shadows" is scenery,
/// "enemy_spawn" an enemy, and "one-way platform" one-way. Things bring their own words.
constexpr std::array<std::pair<Meaning, std::string_view>, 12> kWords{{
    {Meaning::Ignore,
     " background bg backdrop parallax deco decor decoration decorative scenery shadow shading"
     " nocollision nocollide nonsolid camera waypoint path aboveplayer belowplayer behindplayer"
     " enemywall enemybound enemyblocker enemycollision "},
    {Meaning::OneWay, " oneway jumpthrough jumpthru passthrough dropthrough semisolid "},
    {Meaning::Ladder, " ladder climbable rope vine "},
    {Meaning::Spikes, " spike hazard lava acid trap danger deadly death kill killzone "},
    {Meaning::Water, " water "},
    {Meaning::Ramp, " ramp slope "},
    {Meaning::Solid, " collision collide collider collidable solid blocker "},
    {Meaning::Thing, ""},
    {Meaning::Door, " door portal flag "},
    {Meaning::Solid, " wall ground floor terrain platform ceiling bound boundary obstacle "},
    {Meaning::Solid, " block brick dirt stone rock bridge "},
    {Meaning::Ignore, " sky cloud patrol "},
}};

/// Properties whose values name what their owner is.
constexpr std::array<std::string_view, 7> kNamingProperties{
    "archetype", "type", "kind", "class", "role", "collision", "collider"};

/// "isOneWay2" gives is, one and way.
std::vector<std::string> words_of(std::string_view name) {
    constexpr std::size_t kLongestName = 200;
    std::vector<std::string> words;
    bool in_word = false;
    bool after_small = false;
    for (const char c : name.substr(0, kLongestName)) {
        const bool small = c >= 'a' && c <= 'z';
        const bool capital = c >= 'A' && c <= 'Z';
        if ((small || capital) && (!in_word || (capital && after_small))) words.emplace_back();
        if (small || capital) words.back() += lower_case({&c, 1});
        in_word = small || capital;
        after_small = small;
    }
    return words;
}

bool is_listed(const std::string& word, std::string_view list) {
    const auto has = [&](const std::string& form) {
        return list.find(' ' + form + ' ') != std::string_view::npos;
    };
    return has(word) || (word.ends_with('s') && has(word.substr(0, word.size() - 1)));
}

bool holds_any(const std::vector<std::string>& words, std::string_view list) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        const bool pair = i > 0 && is_listed(words[i - 1] + words[i], list);
        if (pair || is_listed(words[i], list)) return true;
    }
    return false;
}

Verdict meaning_of(const std::vector<std::string>& words) {
    for (const auto& [meaning, list] : kWords) {
        if (meaning == Meaning::Thing) {
            for (const Placeable* thing : importable_things()) {
                if (holds_any(words, thing->imported_by.words)) return {meaning, thing};
            }
        } else if (holds_any(words, list)) {
            return {meaning};
        }
    }
    // The vaguest words come last.
    if (holds_any(words, " end ")) return Verdict::of(ThingKind::Exit);
    return {holds_any(words, " start spawn spawnpoint entrance ") ? Meaning::Start
                                                                  : Meaning::Unknown};
}

/// A property counts only by its whole name, so "hurts_player" does not make a player.
Verdict meaning_of_flag(std::string_view name) {
    std::string whole;
    for (const std::string& word : words_of(name)) whole += word;
    return meaning_of({whole.starts_with("is") ? whole.substr(2) : whole});
}

bool is_set(const std::string& value) {
    return value == "true" || value == "1";
}

/// Whether it says more than that a thing is or is not in the way.
bool is_specific(Meaning meaning) {
    return meaning != Meaning::Unknown && meaning != Meaning::Ignore && meaning != Meaning::Solid &&
           meaning != Meaning::Start && meaning != Meaning::Door;
}

/// What properties such as `collides`, `ladder` and `bodyType` say.
Verdict meaning_of_properties(const std::map<std::string, std::string>& properties) {
    Meaning found = Meaning::Unknown;
    bool floating = false;
    bool sensor = false;
    for (const auto& [name, value] : properties) {
        Verdict named = meaning_of_flag(name);
        const Meaning flag = named.meaning;
        if (is_set(value) && is_specific(flag)) return named;
        if (flag == Meaning::Solid && is_set(value)) found = Meaning::Solid;
        if (flag == Meaning::Solid && value == "false" && found == Meaning::Unknown) {
            found = Meaning::Ignore;
        }
        if (name == "bodytype") {
            found = lower_case(value) == "dynamic" ? Meaning::Ignore : Meaning::Solid;
        }
        floating |= name == "floating" && is_set(value);
        sensor |= (name == "sensor" || name == "issensor") && is_set(value);
    }
    if (sensor) return {Meaning::Ignore};
    return {found == Meaning::Solid && floating ? Meaning::OneWay : found};
}

/// What a mapping asks for. Any other name is an archetype's.
Verdict meaning_named(const std::string& name) {
    if (const auto* found = std::ranges::find(kMeaningNames, name); found != kMeaningNames.end()) {
        return {static_cast<Meaning>(found - kMeaningNames.begin())};
    }
    for (const Placeable* thing : importable_things()) {
        if (thing->name == name) return {Meaning::Thing, thing};
    }
    Verdict enemy = Verdict::of(ThingKind::Enemy);
    enemy.archetype = name;
    return enemy;
}

}  // namespace

std::optional<Material> material_of(Meaning meaning) {
    if (!is_terrain(meaning)) return {};
    const auto* found = std::ranges::find(
        kMaterials, kMeaningNames[static_cast<std::size_t>(meaning)], &MaterialInfo::name);
    return found == kMaterials.end() ? std::nullopt : std::optional(found->kind);
}

Verdict Verdict::of(ThingKind kind) {
    const auto found = std::ranges::find(placeables(), kind, &Placeable::kind);
    assert(found != placeables().end());
    return {Meaning::Thing, &*found};
}

const std::vector<const Placeable*>& importable_things() {
    static const auto all = [] {
        std::vector<const Placeable*> things;
        for (const Placeable& thing : placeables()) {
            if (!thing.imported_by.words.empty()) things.push_back(&thing);
        }
        std::ranges::stable_sort(things, {},
                                 [](const Placeable* p) { return p->imported_by.rank; });
        return things;
    }();
    return all;
}

std::string Clues::label() const {
    const auto name = std::ranges::find_if(names, [](const auto& text) { return !text.empty(); });
    return name == names.end() ? picture : *name;
}

Verdict within(const Verdict& inner, const Verdict& outer) {
    return outer.meaning == Meaning::Ignore && !inner.asked ? outer : object_within(inner, outer);
}

Verdict object_within(const Verdict& inner, const Verdict& outer) {
    if (inner.asked) return inner;
    if (inner.meaning == Meaning::Unknown) return outer;
    if (outer.asked && (outer.meaning == Meaning::Ignore || !is_specific(inner.meaning) ||
                        (outer.meaning == inner.meaning && outer.thing == inner.thing))) {
        return outer;
    }
    const bool vague = inner.meaning == Meaning::Solid || inner.meaning == Meaning::Start;
    return vague && is_specific(outer.meaning) ? outer : inner;
}

bool mentions(std::string_view name, std::string_view word) {
    const std::string list = ' ' + std::string(word) + ' ';
    return std::ranges::any_of(words_of(name), [&](const auto& w) { return is_listed(w, list); });
}

Vocabulary::Vocabulary(const ImportOptions& options, const Cast& cast) : cast_(cast) {
    for (const auto& [name, given] : options.mappings) {
        Verdict& verdict = mappings_[lower_case(name)] = meaning_named(lower_case(given));
        verdict.asked = true;
    }
}

Verdict Vocabulary::judge(const Clues& clues) {
    std::vector<std::string> names = clues.names;
    std::vector<std::string> others{clues.address, clues.picture};
    for (const auto& [name, value] : clues.properties) {
        if (std::ranges::count(kNamingProperties, name) > 0) names.push_back(value);
        if (is_set(value)) others.push_back(name);
    }
    const auto by_name = mapped(names);
    const auto by_other = mapped(others);
    if (by_name || by_other) return by_name ? *by_name : *by_other;

    Verdict verdict;
    for (const std::string& name : names) {
        const Verdict next = guess(name);
        const bool better = !is_specific(verdict.meaning) && is_specific(next.meaning);
        if (better || verdict.meaning == Meaning::Unknown) {
            verdict.meaning = next.meaning;
            verdict.thing = next.thing;
        }
        if (verdict.archetype.empty()) verdict.archetype = next.archetype;
    }
    if (is_specific(verdict.meaning)) return verdict;
    Verdict marked = meaning_of_properties(clues.properties);
    if (marked.meaning != Meaning::Unknown) return marked;
    // A picture of a wall is as often scenery as not, but a picture of a coin is a coin.
    const Verdict pictured = guess(clues.picture);
    return verdict.meaning == Meaning::Unknown && is_specific(pictured.meaning) ? pictured
                                                                                : verdict;
}

std::vector<std::string> Vocabulary::unused() const {
    std::vector<std::string> names;
    for (const auto& mapping : mappings_) {
        if (!used_.contains(mapping.first)) names.push_back(mapping.first);
    }
    return names;
}

Verdict Vocabulary::guess(std::string_view name) const {
    Verdict verdict = meaning_of(words_of(name));
    std::string archetype = archetype_in(name);
    if (!archetype.empty() && !is_specific(verdict.meaning) && verdict.meaning != Meaning::Ignore) {
        verdict = Verdict::of(ThingKind::Enemy);
    }
    verdict.archetype = std::move(archetype);
    return verdict;
}

std::string Vocabulary::archetype_in(std::string_view name) const {
    for (const auto& entry : cast_) {
        if (entry.first != "hero" && mentions(name, entry.first)) return entry.first;
    }
    return "";
}

std::optional<Verdict> Vocabulary::mapped(const std::vector<std::string>& names) {
    std::optional<Verdict> verdict;
    for (const std::string& name : names) {
        const auto found = mappings_.find(lower_case(name));
        if (found == mappings_.end()) continue;
        used_.insert(found->first);
        if (!verdict) verdict = found->second;
    }
    return verdict;
}

}  // namespace ledgehound::importing
