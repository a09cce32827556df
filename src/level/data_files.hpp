#pragma once

#include <filesystem>

#include "level/archetype.hpp"

namespace ledgehound {

/// The folder that holds `assets` and `levels`: ../share/games/ledgehound from the running program
/// once it is installed, and the program's own folder in a build.
std::filesystem::path data_folder();

std::filesystem::path shipped_cast_file();
/// assets/archetypes.json, read once. Throws `BadFile`.
const Cast& shipped_cast();
/// What that was read from.
const std::string& shipped_cast_text();

}  // namespace ledgehound
