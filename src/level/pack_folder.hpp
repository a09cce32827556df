#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

// A pack is a folder with a campaign.json. It may come from anyone, so nothing that it names is
// read from outside it.
namespace ledgehound {

/// Empty if the folder is no pack. A level that happens to have that name does not make it one.
std::filesystem::path campaign_file_in(const std::filesystem::path& folder);

/// The nearest pack that the file lies in, whether or not it is listed or exists yet. Empty if
/// none.
std::filesystem::path pack_folder_of(const std::filesystem::path& file);

/// Where a path that the pack gives leads. As on the system that it may have been typed on, `\`
/// separates too, and letter case is ignored where no name matches exactly. Throws `BadFile` unless
/// it is relative and passes `require_in_pack`.
std::filesystem::path path_in_pack(const std::filesystem::path& folder, std::string_view written);

/// Throws `BadFile` if `file` leads out of the folder, or to a pipe or a device. It may be missing.
void require_in_pack(const std::filesystem::path& folder, const std::filesystem::path& file);

/// What is in a folder, in order of name, without the hidden files that editors leave.
std::vector<std::filesystem::path> visible_files(const std::filesystem::path& folder);

/// In any letter case. `extension` is in lower case, with its dot.
bool has_extension(const std::filesystem::path& file, std::string_view extension);

}  // namespace ledgehound
