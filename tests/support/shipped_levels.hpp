#pragma once

#include <algorithm>

#include "level/data_files.hpp"

namespace ledgehound {

/// Every level, by its path under `levels`.
inline std::vector<std::string> shipped_levels() {
    const std::filesystem::path folder = data_folder() / "levels";
    std::vector<std::string> names;
    for (const std::filesystem::path& file :
         std::filesystem::recursive_directory_iterator(folder)) {
        if (file.extension() == ".json" && file.filename() != "campaign.json")
            names.push_back(file.lexically_relative(folder));
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace ledgehound
