#pragma once

#include <filesystem>
#include <vector>

#include "platform/files.hpp"

namespace ledgehound {

/// Notices files being saved. It looks them up by name each time, so it follows an editor that
/// saves by renaming.
class FileWatch {
public:
    FileWatch() = default;
    /// Make it before reading the files, so that no save is missed.
    explicit FileWatch(std::vector<std::filesystem::path> files)
        : files_(std::move(files)), seen_(look()) {}

    /// True once for each change, when the files have been still for a moment: a save is often
    /// several steps. `seconds` have passed since the last call.
    bool changed(double seconds) {
        constexpr double kSettleSeconds = 0.1;
        if (auto now = look(); now != seen_) {
            seen_ = std::move(now);
            unsettled_ = kSettleSeconds;
            return false;
        }
        if (unsettled_ <= 0) return false;
        unsettled_ -= seconds;
        return unsettled_ <= 0;
    }

private:
    std::vector<platform::FileStamp> look() const {
        std::vector<platform::FileStamp> stamps;
        stamps.reserve(files_.size());
        for (const auto& file : files_) stamps.push_back(platform::stamp_of(file));
        return stamps;
    }

    std::vector<std::filesystem::path> files_;
    std::vector<platform::FileStamp> seen_;
    double unsettled_ = 0;
};

}  // namespace ledgehound
