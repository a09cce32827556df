#pragma once

#include "level/document.hpp"

namespace ledgehound {

/// The keys of a level's own object.
std::vector<std::string_view> level_keys();

/// A `KeyHome` for the objects of a level, or of a file of archetypes: "in terrain[3].move", say.
/// Of several homes it gives those nearest to `object`.
std::string home_of_key(const Node& object, std::string_view key);

}  // namespace ledgehound
