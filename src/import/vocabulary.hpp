#pragma once

#include <set>

#include "import/importer.hpp"
#include "level/thing_kinds.hpp"

namespace ledgehound::importing {

/// What something in another editor's file stands for.
enum class Meaning {
    Ignore,
    Solid,
    Ramp,
    OneWay,
    Ladder,
    Spikes,
    // Those below have no name of their own in mappings.
    Thing,  ///< One of `placeables`.
    Start,  ///< The player, unless something is more clearly that.
    Door,   ///< The exit, if there is no other door and no exit.
    Water,
    Unknown,
};
/// One that is also a material's name stands for that material.
inline constexpr std::array<std::string_view, 6> kMeaningNames{"ignore",  "solid",  "ramp",
                                                               "one_way", "ladder", "spikes"};

/// None for what is no terrain, or is made of something else.
std::optional<Material> material_of(Meaning meaning);

constexpr bool is_terrain(Meaning meaning) {
    return meaning >= Meaning::Solid && meaning <= Meaning::Spikes;
}

constexpr bool is_marker(Meaning meaning) {
    return meaning >= Meaning::Thing && meaning <= Meaning::Door;
}

/// All that a file says about one layer, tile or object.
struct Clues {
    std::vector<std::string> names;                 ///< The most telling first.
    std::map<std::string, std::string> properties;  ///< By name, in lower case.
    std::string picture;                            ///< An image file's name, without its ending.
    std::string address;                            ///< For mappings only, such as "tileset:12".

    /// What to call it in the summary. May be empty.
    std::string label() const;
};

struct Verdict {
    Meaning meaning = Meaning::Unknown;
    const Placeable* thing = nullptr;  ///< Which, for `Meaning::Thing`.
    std::string archetype;             ///< Of an enemy; empty for the default.
    bool asked = false;                ///< By a mapping, and not guessed.

    static Verdict of(ThingKind kind);
    bool is(ThingKind kind) const { return thing && thing->kind == kind; }
};

/// The things that have words, and so can be guessed or asked for by name, by rank.
const std::vector<const Placeable*>& importable_things();

/// The verdict on a tile or a layer that lies within `outer`. Scenery holds only scenery.
Verdict within(const Verdict& inner, const Verdict& outer);
/// The same for an object, which keeps what it says of itself even among scenery.
Verdict object_within(const Verdict& inner, const Verdict& outer);

/// Whether `word`, or its plural, is one of the words in a name such as "oneWay_Platforms2".
bool mentions(std::string_view name, std::string_view word);

/// Judges clues by the user's mappings, and then by the words that level designers use.
class Vocabulary {
public:
    Vocabulary(const ImportOptions& options, const Cast& cast);

    Verdict judge(const Clues& clues);
    /// The mapped names that no clues have held.
    std::vector<std::string> unused() const;

private:
    Verdict guess(std::string_view name) const;
    std::string archetype_in(std::string_view name) const;
    std::optional<Verdict> mapped(const std::vector<std::string>& names);

    const Cast& cast_;
    std::map<std::string, Verdict> mappings_;
    std::set<std::string> used_;
};

}  // namespace ledgehound::importing
