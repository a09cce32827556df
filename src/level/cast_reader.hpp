#pragma once

#include "level/archetype.hpp"
#include "level/document.hpp"

namespace ledgehound {

/// What an archetype extends unless it says otherwise.
inline constexpr std::string_view kDefaultBase = "grunt";

/// With no `base`, these extend their shipped namesakes. The list is part of the format: a level's
/// own archetype must not change when the game gains one of the same name.
inline constexpr std::array<std::string_view, 8> kTunedByName{
    "grunt", "hero", "hound", "brute", "archer", "turret", "wraith", "warden"};
bool is_tuned_by_name(std::string_view name);

/// Reads a file of archetypes, such as assets/archetypes.json. Throws `BadFile`.
Cast load_cast(const std::filesystem::path& file);
Cast read_cast(Document& document);

/// `known` with the archetypes in `definitions` added. One without a `base` starts from the known
/// archetype of its own name if that `is_tuned_by_name`, or else from the grunt.
Cast extend_cast(const Cast& known, const Node& definitions);
/// The same for a level or a pack, whose new archetypes keep their names' `spelling`.
Cast extend_shipped_cast(const Cast& shipped, const Node& definitions);

std::vector<std::string_view> names_of(const Cast& cast);

/// The name of one of `cast`, or `fallback` when the node is absent or wrong.
std::string read_archetype_name(const Node& node, const Cast& cast, std::string_view fallback);

}  // namespace ledgehound
