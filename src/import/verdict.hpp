#pragma once

#include <optional>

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
    Bounds,
    // Those below have no name of their own in mappings.
    Thing,  ///< One of `placeables`.
    Start,  ///< The player, unless something is more clearly that.
    Door,   ///< A door if something opens it; else the exit, if the level has no other.
    Water,
    Unknown,
};
/// One that is also a material's name stands for that material.
inline constexpr std::array<std::string_view, 7> kMeaningNames{
    "ignore", "solid", "ramp", "one_way", "ladder", "spikes", "bounds"};

/// None for what is no terrain, or is made of something else.
std::optional<Material> material_of(Meaning meaning);

constexpr bool is_terrain(Meaning meaning) {
    return meaning >= Meaning::Solid && meaning <= Meaning::Spikes;
}

constexpr bool is_marker(Meaning meaning) {
    return meaning >= Meaning::Thing && meaning <= Meaning::Door;
}

/// Whether it says more than that something is or is not in the way.
constexpr bool is_specific(Meaning meaning) {
    return (meaning > Meaning::Solid && meaning <= Meaning::Thing) || meaning == Meaning::Water;
}

/// What a verdict rests on, from the weakest up.
enum class Basis { Name, Flag, Class, Mapping };

/// How much of a name was understood.
enum class Match {
    Part,   ///< "movePlayer"
    Whole,  ///< "Player start"
    Exact,  ///< "player", which is what the game calls it.
};

/// A key of a piece that a name can switch on.
struct Feature {
    std::string_view key;
    std::string_view name;  ///< Of its class.
    std::string_view words;
    /// For a key that is a number: its value if none is given, and another name for it.
    double usual = 0;
    std::string_view amount;
};

struct Verdict {
    Meaning meaning = Meaning::Unknown;
    const Placeable* thing = nullptr;  ///< Which, for `Meaning::Thing`.
    std::string archetype;             ///< Of an enemy; empty for the default.
    const Feature* feature = nullptr;
    std::optional<Vec2> slope;  ///< A ramp's heights at its left and right, from 0 to 1.
    Basis basis = Basis::Name;
    Match match = Match::Part;
    std::string_view reason;  ///< Why it is ignored, if not for its name.

    static Verdict of(ThingKind kind);
    static Verdict ignored(std::string_view why) {
        return {.meaning = Meaning::Ignore, .reason = why};
    }
    bool is(ThingKind kind) const { return thing && thing->kind == kind; }
    bool asked() const { return basis == Basis::Mapping; }
    /// Whether the file says in so many words that it is solid.
    bool marks_solid() const {
        return meaning == Meaning::Solid && !feature &&
               (basis == Basis::Flag || (basis == Basis::Class && match == Match::Exact));
    }
};

/// Of two clues to one thing: `first`, and whatever the `next` adds without contradicting it.
Verdict refined(Verdict first, const Verdict& next);
/// The verdict on a tile or a layer that lies within `outer`. Scenery holds only scenery.
Verdict within(const Verdict& inner, const Verdict& outer);
/// The same for an object, which keeps what it says of itself even among scenery.
Verdict object_within(const Verdict& inner, const Verdict& outer);

}  // namespace ledgehound::importing
