#include "app/saves/recovery_file.hpp"

#include <algorithm>
#include <random>

#include "level/document.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

fs::path recovery_folder() {
    return platform::user_folder(platform::UserFolder::Data, "recovery");
}

std::string recovery_tag(const LevelFile& level) {
    std::error_code ignored;
    return std::to_string(
        fs::hash_value(fs::weakly_canonical(fs::absolute(level.path()), ignored)));
}

fs::file_time_type written_at(const fs::path& file) {
    std::error_code missing;
    return fs::last_write_time(file, missing);
}

std::string base_of(const fs::path& file, const LevelFile& level) {
    const std::string name = file.stem();
    const std::size_t dash = name.find('-');
    if (dash != std::string::npos) return name.substr(dash + 1, level.base().size());
    // Version 0.1.0 named it `LEVEL.json`, so only the times can tell.
    return written_at(level.path()) < written_at(file) ? level.base() : "unknown";
}

}  // namespace

RecoveryFile::RecoveryFile(const LevelFile& level) : base_(level.base()) {
    if (recovery_folder().empty()) return;
    path_ = recovery_folder() / (recovery_tag(level) + "-" + base_ + "-" +
                                 std::to_string(std::random_device()()) + ".json");
}

std::vector<RecoveryFile> RecoveryFile::abandoned(const LevelFile& level) {
    const std::string tag = recovery_tag(level);
    std::vector<RecoveryFile> found;
    std::error_code missing;
    for (const fs::path& file : fs::directory_iterator(recovery_folder(), missing)) {
        const std::string name = file.stem();
        if (name.substr(0, name.find('-')) != tag) continue;
        if (auto lock = platform::FileLock::try_lock(file))
            found.push_back({file, base_of(file, level), std::move(*lock)});
    }
    std::ranges::sort(found, std::greater<>(),
                      [](const RecoveryFile& file) { return written_at(file.path_); });
    return found;
}

void RecoveryFile::write(const editor::LevelDocument& document) {
    if (path_.empty()) throw std::runtime_error("HOME is not set");
    platform::write_atomically(path_, document.tidy());
    lock_ = platform::FileLock::try_lock(path_);
}

editor::LevelDocument RecoveryFile::read() const {
    return {read_file(path_), path_.string()};
}

void RecoveryFile::remove() {
    std::error_code absent;
    fs::remove(path_, absent);
    lock_.reset();
}

}  // namespace ledgehound
