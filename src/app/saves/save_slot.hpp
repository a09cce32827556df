#pragma once

#include <filesystem>
#include <string>

#include "platform/paths.hpp"

namespace ledgehound {

/// Where all that is saved of one level goes.
struct SaveSlot {
    std::filesystem::path pack;  ///< Its campaign's `save_folder`.
    std::string level;           ///< Its card's key.

    /// Empty if there is no home folder.
    std::filesystem::path file(const std::string& folder, const std::string& ending) const {
        return platform::user_folder(platform::UserFolder::Data, pack / folder / (level + ending));
    }
};

}  // namespace ledgehound
