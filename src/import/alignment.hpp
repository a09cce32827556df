#pragma once

#include <nlohmann/json.hpp>

#include <optional>

#include "core/vec2.hpp"

// What is the same in two versions of a level's JSON, whose keys are in lower case.
namespace ledgehound::importing {

/// Its rows of tiles, as they are usually written.
std::vector<std::string> rows_of(const nlohmann::json& level);

/// How far everything has moved, in whole tiles, as when rows are added at the top.
Vec2 shift_between(const nlohmann::json& before, const nlohmann::json& after);
/// Moves everything but the tiles.
void shift_things(nlohmann::ordered_json& level, Vec2 by);

/// For each item of the list `before`, which item of `after` it has become, if any.
std::vector<std::optional<std::size_t>> match_items(const nlohmann::json& before,
                                                    const nlohmann::json& after);

}  // namespace ledgehound::importing
