#pragma once

#include <set>

#include "import/verdict.hpp"

// The words that level designers use.
namespace ledgehound::importing {

using Archetypes = std::set<std::string, std::less<>>;

std::span<const Feature> features();
const Feature* feature_keyed(std::string_view key);

/// What the starters and mappings call a thing: its name, or "arena_gate".
std::string class_of(const Placeable& thing);

/// What the game itself calls `name`, in any spelling of it: a meaning, a tile, a feature or a
/// thing. Unknown for anything else.
Verdict meaning_called(std::string_view name);
/// What the words in a name such as "oneWay_Platforms2" suggest.
Verdict meaning_of_name(std::string_view name, const Archetypes& archetypes);
/// The same for a property, which counts only by its whole `key`: "hurts_player" is no player.
Verdict meaning_of_key(const std::string& key);

/// Whether `word`, or its plural, is one of the words in `name`.
bool mentions(std::string_view name, std::string_view word);
/// Whether a name speaks of collision itself, and not of walls or ground.
bool names_collision(std::string_view name);
/// Whether a name may be that of a level's outline, as "Level bounds" is.
bool names_bounds(std::string_view name);

}  // namespace ledgehound::importing
