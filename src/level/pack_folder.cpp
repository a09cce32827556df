#include "level/pack_folder.hpp"

#include <algorithm>

#include "level/document.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_path(const fs::path& file, const std::string& message) {
    throw BadFile({{.file = file.string(), .message = message}});
}

/// `folder / name`, unless only a name in another letter case is there.
fs::path entry_named(const fs::path& folder, const std::string& name) {
    std::error_code missing;
    if (exists(symlink_status(folder / name, missing))) return folder / name;
    for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, missing)) {
        const fs::path other = entry.path().filename();
        if (lower_case(other.string()) == lower_case(name)) return folder / other;
    }
    return folder / name;
}

/// Absolute, with no links. Empty if it cannot be found out.
fs::path real_path(const fs::path& file) {
    std::error_code unknown;
    return weakly_canonical(absolute(file.empty() ? "." : file, unknown), unknown);
}

bool is_level_file(const fs::path& file) {
    try {
        Document document(file, limits::kListItems);
        return document.root()["player"] && !document.root()["levels"];
    } catch (const BadFile&) {
        return false;
    }
}

}  // namespace

fs::path campaign_file_in(const fs::path& folder) {
    const fs::path file = entry_named(folder, "campaign.json");
    std::error_code missing;
    return is_regular_file(file, missing) && !is_level_file(file) ? file : fs::path();
}

fs::path pack_folder_of(const fs::path& file) {
    if (file.empty()) return {};
    for (fs::path folder = real_path(file); folder.has_relative_path();) {
        folder = folder.parent_path();
        if (!campaign_file_in(folder).empty()) return folder;
    }
    return {};
}

fs::path path_in_pack(const fs::path& folder, std::string_view written) {
    std::string text(written);
    std::ranges::replace(text, '\\', '/');
    const bool has_drive = text.size() > 2 && text.substr(1, 2) == ":/";
    if (text.starts_with('/') || has_drive)
        refuse_path(text, "a pack's paths must be relative to its folder");
    if (text.empty() || text.find('\0') != std::string::npos)
        refuse_path(folder, "expected a file's path");
    const fs::path relative = fs::path(text).lexically_normal();
    // Even a way out and back in would break when the folder is renamed.
    if (*relative.begin() == "..") refuse_path(text, "it leads outside the pack's folder");
    fs::path file = folder;
    for (const fs::path& part : relative) file = entry_named(file, part);
    require_in_pack(folder, file);
    return file;
}

void require_in_pack(const fs::path& folder, const fs::path& file) {
    const fs::path root = real_path(folder);
    const fs::path real = real_path(file);
    if (real.empty()) refuse_path(file, "cannot find where it leads");
    if (root.empty() || std::ranges::mismatch(root, real).in1 != root.end())
        refuse_path(file, "it leads outside the pack's folder");
    std::error_code missing;
    if (is_other(real, missing)) refuse_path(file, "it is not an ordinary file");
}

std::vector<fs::path> visible_files(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(folder, missing)) {
        if (!entry.path().filename().string().starts_with('.')) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

bool has_extension(const fs::path& file, std::string_view extension) {
    return lower_case(file.extension().string()) == extension;
}

}  // namespace ledgehound
