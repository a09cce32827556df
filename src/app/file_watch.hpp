#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <vector>

#include "platform/files.hpp"

namespace ledgehound {

/// Notices files being saved. It looks them up by name each time, so it follows an editor that
/// saves by renaming. A folder stands for the JSON files in it, now or later.
class FileWatch {
public:
    FileWatch() = default;
    explicit FileWatch(const std::vector<std::filesystem::path>& paths);

    /// Call it before reading the file, so that no save is missed.
    void add(const std::filesystem::path& path);

    /// True once for each change, when the files have been still for a moment: a save is often
    /// several steps. `seconds` have passed since the last call.
    bool changed(double seconds);

private:
    using Stamps = std::map<std::filesystem::path, platform::FileStamp>;

    static void look_at(const std::filesystem::path& path, Stamps& stamps);

    std::set<std::filesystem::path> paths_;
    Stamps seen_;
    double unsettled_ = 0;
};

}  // namespace ledgehound
