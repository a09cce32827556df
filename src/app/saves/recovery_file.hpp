#pragma once

#include "app/saves/level_file.hpp"
#include "platform/file_lock.hpp"

namespace ledgehound {

/// One editor's unsaved edits, kept against a crash as `LEVEL-BASE-RANDOM.json`: a hash of the
/// level's path, and the `LevelFile::base` of the edits. Its editor holds a lock on it, so a file
/// with none is abandoned. Only `remove` deletes it.
class RecoveryFile {
public:
    /// A new one, which is not written yet.
    explicit RecoveryFile(const LevelFile& level);
    /// Those of this level whose editors have gone, newest first. Each is now locked.
    static std::vector<RecoveryFile> abandoned(const LevelFile& level);

    /// Throws `std::runtime_error`.
    void write(const editor::LevelDocument& document);
    /// Throws `BadFile`.
    editor::LevelDocument read() const;
    void remove();
    const std::string& base() const { return base_; }

private:
    RecoveryFile(std::filesystem::path path, std::string base, platform::FileLock lock)
        : path_(std::move(path)), base_(std::move(base)), lock_(std::move(lock)) {}

    std::filesystem::path path_;  ///< Empty if the user has no home.
    std::string base_;
    std::optional<platform::FileLock> lock_;
};

}  // namespace ledgehound
