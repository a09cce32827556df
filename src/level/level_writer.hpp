#pragma once

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <string>

#include "level/level.hpp"

namespace ledgehound {

/// What `read_level` reads back as `level`, given the same `shipped`. Defaults are left out.
nlohmann::ordered_json level_json(const Level& level, const Cast& shipped);

/// A level's JSON as a person would write it: one tile row or entity a line, so that a small edit
/// is a small diff. Every key stays, known or not, and in its place.
std::string tidy_json(const nlohmann::ordered_json& level);

std::filesystem::path starter_file();
/// A small level to start from, whose "$schema" points at this game's. Throws `BadFile`.
nlohmann::ordered_json starter_level();

/// Writes the starter level, named after `file`. Throws `BadFile` if it cannot, or if `file`
/// exists.
void create_level(const std::filesystem::path& file);

}  // namespace ledgehound
