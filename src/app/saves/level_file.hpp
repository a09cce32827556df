#pragma once

#include <filesystem>

#include "editor/level_document.hpp"

namespace ledgehound {

/// The file behind the editor, and the copies that keep work from being lost.
class LevelFile {
public:
    /// Reads it, if it exists. Throws `BadFile`. With no `recovery_folder` no copy is kept there.
    LevelFile(std::filesystem::path path, const std::filesystem::path& recovery_folder);

    const std::filesystem::path& path() const { return path_; }
    bool exists() const { return text_.has_value(); }
    /// As last read or saved, or the starter level for a missing file. Throws `BadFile`.
    editor::LevelDocument document() const;

    /// Whether saving would overwrite something other than what was last read or saved.
    bool changed_outside() const;
    /// Atomically, and never over a read-only file. If it had comments, returns where a copy of it
    /// was put first. Throws `std::runtime_error`.
    std::optional<std::filesystem::path> save(const editor::LevelDocument& document);

    /// Keeps unsaved work against a crash. Throws `std::system_error`.
    void keep_unsaved(const editor::LevelDocument& document) const;
    /// What an earlier run kept and never dropped.
    std::optional<editor::LevelDocument> unsaved() const;
    void drop_unsaved() const;

private:
    std::optional<std::string> read() const;

    std::filesystem::path path_;
    std::filesystem::path recovery_;
    std::optional<std::string> text_;
};

}  // namespace ledgehound
