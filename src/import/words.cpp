#include "import/words.hpp"

#include <algorithm>

#include "import/property.hpp"
#include "level/spelling.hpp"

namespace ledgehound::importing {
namespace {

using Words = std::vector<std::string>;

constexpr std::string_view kCollisionWords =
    " collision collide collider collidable solid blocker ";
constexpr std::string_view kDoorWords = " door gate ";

/// Where a name holds several of these words, the earliest row wins: "wall_shadows" is scenery,
/// "enemy_spawn" an enemy, and "one-way platform" one-way. Things bring their own words.
constexpr std::array<std::pair<Meaning, std::string_view>, 13> kWords{{
    {Meaning::Ignore,
     " background bg backdrop parallax deco decor decoration decorative scenery shadow shading"
     " nocollision nocollide nonsolid camera waypoint path aboveplayer belowplayer behindplayer"
     " enemywall enemybound enemyblocker enemycollision "},
    {Meaning::OneWay,
     " oneway onesided jumpthrough jumpthru passthrough dropthrough semisolid unisolid topsolid "},
    {Meaning::Ladder, " ladder climbable rope vine "},
    {Meaning::Spikes, " spike hazard lava acid trap danger deadly death kill killzone hurt "},
    {Meaning::Water, " water "},
    {Meaning::Ramp, " ramp slope "},
    {Meaning::Solid, kCollisionWords},
    {Meaning::Thing, ""},
    {Meaning::Door, kDoorWords},
    {Meaning::Door, " portal flag "},
    {Meaning::Solid, " wall ground floor terrain platform ceiling bound boundary obstacle "},
    {Meaning::Solid, " block brick dirt stone rock bridge ledge "},
    {Meaning::Ignore, " sky cloud patrol route "},
}};

/// They add nothing to a name, so "Player spawn point" is wholly understood.
constexpr std::string_view kFillers =
    " the a level map start spawn point position pos marker zone area tile layer object platform ";

/// As a name's last word these say what it is, and the rest only which: "key door", "coin block".
constexpr std::string_view kSolidNouns = " platform block wall ledge ";

constexpr auto kFeatures = std::to_array<Feature>({
    {"move", "lift", " lift elevator movingplatform movingblock mover "},
    {"spring", "spring", " spring springboard trampoline jumppad bouncepad ", 6, "height"},
    {"conveyor", "conveyor", " conveyor treadmill ", 3, "speed"},
    {"spin", "spin", " spin spinning rotating ", 45, "speed"},
    {"blink", "blink", " blink blinking "},
    {"crumble", "crumble", " crumble crumbling fallingplatform fallingblock "},
    {"door", "door", ""},
});

/// "isOneWay2" gives is, one and way.
Words words_of(std::string_view name) {
    constexpr std::size_t kLongestName = 200;
    Words words;
    bool in_word = false;
    bool after_small = false;
    for (const char c : name.substr(0, kLongestName)) {
        const bool small = c >= 'a' && c <= 'z';
        const bool capital = c >= 'A' && c <= 'Z';
        if ((small || capital) && (!in_word || (capital && after_small))) words.emplace_back();
        if (small || capital) words.back() += lower_letter(c);
        in_word = small || capital;
        after_small = small;
    }
    return words;
}

bool is_listed(const std::string& word, std::string_view list) {
    return is_among(word, list) ||
           (word.ends_with('s') && is_among(word.substr(0, word.size() - 1), list));
}

/// None unless a word, or two together, is in `list`.
std::optional<Match> match_of(const Words& words, std::string_view list) {
    bool found = false;
    bool whole = true;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const bool pair = i + 1 < words.size() && is_listed(words[i] + words[i + 1], list);
        const bool listed = pair || is_listed(words[i], list);
        found |= listed;
        whole &= listed || is_listed(words[i], kFillers);
        if (pair) ++i;
    }
    if (!found) return {};
    return whole ? Match::Whole : Match::Part;
}

/// The things that have words, by rank.
const std::vector<const Placeable*>& things_with_words() {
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

Verdict thing_in(const Words& words) {
    for (const Placeable* thing : things_with_words()) {
        const auto match = match_of(words, thing->imported_by.words);
        if (!match) continue;
        if (is_listed(words.back(), kSolidNouns)) return {};
        if (is_listed(words.back(), kDoorWords) && thing->kind != ThingKind::Exit) return {};
        return {.meaning = Meaning::Thing, .thing = thing, .match = *match};
    }
    return {};
}

Verdict first_row_with(const Words& words) {
    for (const auto& [meaning, list] : kWords) {
        if (meaning == Meaning::Thing) {
            if (Verdict thing = thing_in(words); thing.thing) return thing;
        } else if (const auto match = match_of(words, list)) {
            return {.meaning = meaning, .match = *match};
        }
    }
    // The vaguest words come last.
    if (const auto match = match_of(words, " end ")) {
        return {Meaning::Thing, Verdict::of(ThingKind::Exit).thing, "", nullptr, {}, {}, *match};
    }
    const auto start = match_of(words, " start spawn spawnpoint entrance ");
    return start ? Verdict{.meaning = Meaning::Start, .match = *start} : Verdict{};
}

Verdict meaning_of_words(const Words& words) {
    Verdict verdict = first_row_with(words);
    if (!is_terrain(verdict.meaning) && verdict.meaning != Meaning::Unknown) return verdict;
    for (const Feature& feature : kFeatures) {
        const auto match = match_of(words, feature.words);
        if (!match) continue;
        if (verdict.meaning == Meaning::Unknown) verdict.meaning = Meaning::Solid;
        verdict.feature = &feature;
        verdict.match = std::max(verdict.match, *match);
        break;
    }
    return verdict;
}

/// The longest, so "warden_shielded" is not the warden.
std::string archetype_in(std::string_view name, const Words& words, const Archetypes& archetypes) {
    const auto known = [&](const std::string& form) {
        return form != "hero" && archetypes.contains(form);
    };
    if (std::string whole = lower_case(name); known(whole)) return whole;
    constexpr std::size_t kMostWords = 3;
    for (std::size_t count = kMostWords; count > 0; --count) {
        for (std::size_t first = 0; first + count <= words.size(); ++first) {
            std::string form = words[first];
            for (std::size_t i = 1; i < count; ++i) form += '_' + words[first + i];
            if (!known(form) && form.ends_with('s')) form.pop_back();
            if (known(form)) return form;
        }
    }
    return "";
}

/// As in "movePlayer(40, 8)", but not "Coin (2)" or "Coin(2)".
bool is_script(std::string_view name) {
    const std::size_t bracket = name.find('(');
    return bracket != std::string_view::npos && bracket > 0 && name[bracket - 1] != ' ' &&
           name.find(')', bracket) != std::string_view::npos &&
           words_of(name.substr(0, bracket)).size() > 1;
}

Verdict exactly(const std::string& key) {
    for (std::size_t i = 0; i < kMeaningNames.size(); ++i) {
        if (key_of(kMeaningNames[i]) == key) return {static_cast<Meaning>(i)};
    }
    for (const TileInfo& tile : kTileKinds) {
        if (tile.rise == 0 || key_of(tile.label) != key) continue;
        return {.meaning = Meaning::Ramp, .slope = tile.rise > 0 ? Vec2{0, 1} : Vec2{1, 0}};
    }
    for (const Feature& feature : kFeatures) {
        if (feature.name == key) return {.meaning = Meaning::Solid, .feature = &feature};
    }
    for (const Placeable& thing : placeables()) {
        if (key_of(class_of(thing)) == key) return {Meaning::Thing, &thing};
    }
    return {};
}

}  // namespace

std::span<const Feature> features() {
    return kFeatures;
}

const Feature* feature_keyed(std::string_view key) {
    const auto* found = std::ranges::find(kFeatures, key, &Feature::key);
    return found == kFeatures.end() ? nullptr : found;
}

std::string class_of(const Placeable& thing) {
    const std::string parent(info_of(thing.kind).parent);
    return (parent.empty() ? "" : parent + '_') + std::string(thing.name);
}

Verdict meaning_called(std::string_view name) {
    Verdict verdict = exactly(key_of(name));
    verdict.match = Match::Exact;
    return verdict;
}

Verdict meaning_of_name(std::string_view name, const Archetypes& archetypes) {
    if (is_script(name)) return Verdict::ignored("a script");
    // These names mean other things in other games, so what else is known of them decides.
    const bool ambiguous = is_among(key_of(name), " door bounds scenery ");
    if (Verdict own = meaning_called(name); own.meaning != Meaning::Unknown && !ambiguous)
        return own;

    const Words words = words_of(name);
    Verdict verdict = meaning_of_words(words);
    std::string archetype = archetype_in(name, words, archetypes);
    const bool whole = !archetype.empty() && key_of(archetype) == key_of(name);
    const bool open = verdict.meaning == Meaning::Unknown || verdict.meaning == Meaning::Start;
    if (whole || (!archetype.empty() && open)) {
        verdict = Verdict::of(ThingKind::Enemy);
        verdict.match = whole ? Match::Exact : Match::Part;
    }
    verdict.archetype = std::move(archetype);
    return verdict;
}

Verdict meaning_of_key(const std::string& key) {
    return first_row_with({key.starts_with("is") ? key.substr(2) : key});
}

bool mentions(std::string_view name, std::string_view word) {
    return match_of(words_of(name), ' ' + std::string(word) + ' ').has_value();
}

bool names_collision(std::string_view name) {
    return match_of(words_of(name), kCollisionWords).has_value();
}

bool names_bounds(std::string_view name) {
    return match_of(words_of(name), " bound boundary boundaries ").has_value();
}

}  // namespace ledgehound::importing
