#include "import/starters.hpp"

#include "level/data_files.hpp"
#include "level/pack_folder.hpp"
#include "level/problem.hpp"

namespace ledgehound {

std::filesystem::path starters_folder() {
    return data_folder() / "assets" / "starters";
}

bool has_starter_map(const std::filesystem::path& file) {
    return has_extension(file, ".tmx") || has_extension(file, ".ldtk");
}

void create_map(const std::filesystem::path& file) {
    namespace fs = std::filesystem;
    const auto failure = [&](const std::string& reason) {
        return BadFile({{Problem::Severity::Error, file.string(), "", "not written: " + reason}});
    };
    const bool tiled = has_extension(file, ".tmx");
    const fs::path starter = starters_folder() / (tiled ? "tiled/heist.tmx" : "ldtk/heist.ldtk");
    try {
        if (fs::exists(fs::symlink_status(file))) throw failure("it already exists");
        const fs::path folder = fs::absolute(file).parent_path();
        fs::create_directories(folder);
        for (const fs::path& each : visible_files(starter.parent_path())) {
            const fs::path copy = each == starter ? file : folder / each.filename();
            if (fs::copy_file(each, copy, fs::copy_options::skip_existing)) {
                fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
            }
        }
    } catch (const fs::filesystem_error& error) {
        throw failure(error.code().message());
    }
}

}  // namespace ledgehound
