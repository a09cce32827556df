#pragma once

#include <functional>
#include <optional>

#include "level/archetype.hpp"
#include "level/document.hpp"

namespace ledgehound {

struct ImportOptions {
    std::string level;  ///< Of an LDtk project. Empty for the one with the player.
    /// Names in the file, each with one of `import_meanings`.
    std::vector<std::pair<std::string, std::string>> mappings;
    std::optional<double> scale;  ///< Pixels to a tile.
};

struct Imported {
    std::string text;     ///< A level that has passed the loader.
    std::string summary;  ///< Lines saying what was mapped and what was left out.
    Problems warnings;
};

/// Finds a file that a map names, such as a tileset. Null if there is none. The document lasts as
/// long as the finder does.
using FileFinder = std::function<Document*(const std::string& relative_path)>;

/// What a name can be mapped to: kinds of terrain, markers, and the archetypes in `cast`.
std::vector<std::string_view> import_meanings(const Cast& cast);

/// Converts a Tiled JSON map or an LDtk project. Throws `BadFile`.
Imported import_level(const std::filesystem::path& file, const ImportOptions& options,
                      const Cast& cast);
Imported import_level(std::string_view text, const std::string& name, const FileFinder& find,
                      const ImportOptions& options, const Cast& cast);

}  // namespace ledgehound
