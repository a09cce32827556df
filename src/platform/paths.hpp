#pragma once

#include <filesystem>

namespace ledgehound::platform {

/// The folder that holds the running program.
std::filesystem::path program_folder();

/// Empty if `HOME` is not set.
std::filesystem::path home_folder();

enum class UserFolder { Config, Data, State };

/// The game's own in that XDG base directory, or `inside` that. Empty if the user has none.
std::filesystem::path user_folder(UserFolder base, const std::filesystem::path& inside = {});

}  // namespace ledgehound::platform
