#pragma once

#include <filesystem>

namespace ledgehound {

/// `file`, or if that is taken "name-2.extension" and so on.
inline std::filesystem::path free_name(const std::filesystem::path& file) {
    std::filesystem::path name = file;
    std::error_code unknown;
    for (int number = 2; exists(symlink_status(name, unknown)); ++number) {
        name.replace_filename(file.stem().string() + "-" + std::to_string(number) +
                              file.extension().string());
    }
    return name;
}

}  // namespace ledgehound
