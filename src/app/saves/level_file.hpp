#pragma once

#include <filesystem>

#include "editor/level_document.hpp"

namespace ledgehound {

/// The file behind the editor.
class LevelFile {
public:
    /// Reads it, if it exists. Throws `BadFile`.
    explicit LevelFile(std::filesystem::path path);

    const std::filesystem::path& path() const { return path_; }
    bool exists() const { return text_.has_value(); }
    /// It is Tiled's or LDtk's, and is never written.
    bool is_map() const { return map_; }
    /// As last read or saved, the starter level for a missing file, or a map as it is imported.
    /// Throws `BadFile`.
    editor::LevelDocument document() const;

    /// A digest of the version that the edits began from: as last read or saved, unless they were
    /// recovered from an earlier one.
    const std::string& base() const { return base_; }
    void set_base(std::string digest) { base_ = std::move(digest); }
    /// Whether saving would overwrite something other than that version.
    bool changed_outside() const;

    /// Atomically, and never over a read-only file or a map. Throws `std::runtime_error`.
    void save(const editor::LevelDocument& document);

private:
    std::optional<std::string> read() const;

    std::filesystem::path path_;
    std::optional<std::string> text_;
    std::string base_;
    bool map_;
};

}  // namespace ledgehound
