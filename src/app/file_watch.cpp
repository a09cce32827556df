#include "app/file_watch.hpp"

#include "level/pack_folder.hpp"

namespace ledgehound {

FileWatch::FileWatch(const std::vector<std::filesystem::path>& paths) {
    for (const auto& path : paths) add(path);
}

void FileWatch::add(const std::filesystem::path& path) {
    if (paths_.insert(path).second) look_at(path, seen_);
}

bool FileWatch::changed(double seconds) {
    constexpr double kSettleSeconds = 0.1;
    Stamps now;
    for (const auto& path : paths_) look_at(path, now);
    if (now != seen_) {
        seen_ = std::move(now);
        unsettled_ = kSettleSeconds;
        return false;
    }
    if (unsettled_ <= 0) return false;
    unsettled_ -= seconds;
    return unsettled_ <= 0;
}

void FileWatch::look_at(const std::filesystem::path& path, Stamps& stamps) {
    std::error_code missing;
    if (!is_directory(path, missing)) {
        stamps.emplace(path, platform::stamp_of(path));
        return;
    }
    for (const auto& file : visible_files(path)) {
        if (has_extension(file, ".json")) stamps.emplace(file, platform::stamp_of(file));
    }
}

}  // namespace ledgehound
