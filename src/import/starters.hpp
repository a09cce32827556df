#pragma once

#include <filesystem>

namespace ledgehound {

/// Holds a small heist for Tiled and for LDtk, with every class defined. scripts/starters writes
/// it.
std::filesystem::path starters_folder();

/// Whether `file` is named as a map that `create_map` can make: .tmx or .ldtk.
bool has_starter_map(const std::filesystem::path& file);

/// Copies the starter to `file`, and beside it whichever of the files that it needs are not there
/// yet. Throws `BadFile` if it cannot, or if `file` exists.
void create_map(const std::filesystem::path& file);

}  // namespace ledgehound
