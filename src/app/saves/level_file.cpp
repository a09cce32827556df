#include "app/saves/level_file.hpp"

#include <unistd.h>

#include "app/saves/save_file.hpp"
#include "core/log.hpp"

namespace ledgehound {

namespace fs = std::filesystem;
using editor::LevelDocument;

namespace {

fs::path free_backup_name(const fs::path& file) {
    fs::path name = file.string() + ".bak";
    for (int n = 2; fs::exists(name); ++n) name = file.string() + "." + std::to_string(n) + ".bak";
    return name;
}

}  // namespace

LevelFile::LevelFile(fs::path path, const fs::path& recovery_folder)
    : path_(std::move(path)), text_(read()) {
    if (recovery_folder.empty()) return;
    const auto tag = fs::hash_value(fs::weakly_canonical(fs::absolute(path_)));
    recovery_ = recovery_folder / (std::to_string(tag) + ".json");
}

std::optional<std::string> LevelFile::read() const {
    std::error_code error;
    if (!fs::exists(path_, error) && !error) return std::nullopt;
    return read_file(path_);
}

LevelDocument LevelFile::document() const {
    return text_ ? LevelDocument(*text_, path_.string()) : LevelDocument::starter();
}

bool LevelFile::changed_outside() const {
    try {
        const auto now = read();
        return now && now != text_;
    } catch (const BadFile&) {
        return true;
    }
}

std::optional<fs::path> LevelFile::save(const LevelDocument& document) {
    const auto old = read();
    // A rename would replace a read-only file without a word.
    if (old && access(path_.c_str(), W_OK) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
    std::optional<fs::path> backup;
    if (old && LevelDocument::has_comments(*old)) {
        backup = free_backup_name(path_);
        write_atomically(*backup, *old);
    }
    std::string text = document.tidy();
    write_atomically(path_, text);
    text_ = std::move(text);
    drop_unsaved();
    return backup;
}

void LevelFile::keep_unsaved(const LevelDocument& document) const {
    if (!recovery_.empty()) write_atomically(recovery_, document.tidy());
}

std::optional<LevelDocument> LevelFile::unsaved() const {
    std::error_code absent;
    if (!fs::exists(recovery_, absent)) return std::nullopt;
    try {
        return LevelDocument(read_file(recovery_), recovery_.string());
    } catch (const BadFile& bad) {
        log::warn(bad.what());
        return std::nullopt;
    }
}

void LevelFile::drop_unsaved() const {
    std::error_code absent;
    fs::remove(recovery_, absent);
}

}  // namespace ledgehound
