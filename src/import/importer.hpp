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
    /// Told of each file just before it is read, the map first, even of one that is missing. It may
    /// throw to forbid the file.
    std::function<void(const std::filesystem::path&)> before_reading;
};

struct Imported {
    std::string text;     ///< A level that has passed the loader.
    std::string summary;  ///< Lines saying what was mapped and what was left out.
    Problems warnings;
    double scale = 1;  ///< Pixels to a tile.
};

/// Finds a file that a map names, such as a tileset. Null if there is none. The document, in JSON,
/// lasts as long as the finder does.
using FileFinder = std::function<Document*(const std::string& relative_path)>;

/// What a name can be mapped to: kinds of terrain, things, the archetypes in `cast`, and for a
/// property, the keys of a level.
std::vector<std::string> import_meanings(const Cast& cast);

/// Whether `file` is a Tiled map or an LDtk project, and not a level. Never throws.
bool is_map(const std::filesystem::path& file);
/// The same for one whose `text` has been read already.
bool is_map(const std::filesystem::path& file, std::string_view text);
/// Whether its name alone says so. Both editors can also save as .json.
bool has_map_extension(const std::filesystem::path& file);
/// "world.ldtk#Hall" names one level of a project. This gives "world.ldtk", or any other path as it
/// is.
std::filesystem::path file_on_disk(const std::filesystem::path& file);

/// Converts a Tiled map or an LDtk project. Throws `BadFile`.
Imported import_level(const std::filesystem::path& file, const ImportOptions& options,
                      const Cast& cast);
Imported import_level(std::string_view text, const std::string& name, const FileFinder& find,
                      const ImportOptions& options, const Cast& cast);

}  // namespace ledgehound
