#pragma once

#include <map>

#include "import/importer.hpp"

// Importing again. A level keeps a copy of what was imported in its key "$import". Comparing with
// that tells changes to the map from changes to the level, so that both can be kept.
namespace ledgehound {

/// The level's text, with that key.
std::string with_import_record(const Imported& imported);

/// Whose change stands where both have changed one value.
enum class MergeSide { Level, Map };

struct Merged {
    std::string text;  ///< Without the level's comments.
    /// Each names a place in the level, and says what both sides made of it.
    Problems conflicts;
    bool level_was_changed = false;  ///< Since it was imported.
    /// For each list, where each of the level's items now is, or `kGone`.
    std::map<std::string, std::vector<std::size_t>> places;

    static constexpr std::size_t kGone = -1;
};

/// Applies what has changed in the map to a `level` that was imported from it. None if `level` has
/// no record of an import. Throws `BadFile`, under `name`, if it has one and cannot be read.
std::optional<Merged> merge_import(const Imported& imported, std::string_view level,
                                   const std::string& name, MergeSide winner);

}  // namespace ledgehound
