#include "platform/paths.hpp"

#include <array>
#include <cstdlib>

namespace ledgehound::platform {
namespace {

namespace fs = std::filesystem;

struct BaseDirectory {
    const char* variable;
    const char* under_home;  ///< If that is not set.
};

/// In the order of `UserFolder`.
constexpr std::array<BaseDirectory, 3> kBaseDirectories{{{"XDG_CONFIG_HOME", ".config"},
                                                         {"XDG_DATA_HOME", ".local/share"},
                                                         {"XDG_STATE_HOME", ".local/state"}}};

/// Empty unless it is set to an absolute path, as the XDG specification asks.
fs::path folder_in(const char* variable) {
    const char* value = std::getenv(variable);
    return value && fs::path(value).is_absolute() ? value : "";
}

}  // namespace

fs::path program_folder() {
    return fs::read_symlink("/proc/self/exe").parent_path();
}

fs::path home_folder() {
    return folder_in("HOME");
}

fs::path user_folder(UserFolder base, const fs::path& inside) {
    const auto& [variable, under_home] = kBaseDirectories[static_cast<std::size_t>(base)];
    fs::path folder = folder_in(variable);
    if (folder.empty() && home_folder().empty()) return {};
    if (folder.empty()) folder = home_folder() / under_home;
    folder /= "ledgehound";
    return inside.empty() ? folder : folder / inside;
}

}  // namespace ledgehound::platform
