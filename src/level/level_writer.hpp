#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace ledgehound {

/// A level's JSON as a person would write it: one tile row or entity a line, so that a small edit
/// is a small diff. Every key stays, known or not, and in its place.
std::string tidy_json(const nlohmann::ordered_json& level);

/// A small level to start from, assets/starter.json. Throws `BadFile`.
nlohmann::ordered_json starter_level();

}  // namespace ledgehound
