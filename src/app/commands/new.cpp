#include <iostream>

#include "app/commands/commands.hpp"
#include "import/starters.hpp"
#include "level/document.hpp"
#include "level/level_writer.hpp"
#include "platform/files.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

/// Returns the exit status.
int say_made(const std::string& name) {
    std::cout << "Made " << name << ". While `ledgehound play` runs it, each save shows at once.\n";
    return 0;
}

}  // namespace

int new_pack(const std::string& folder) {
    const auto failure = [&](const std::string& reason) {
        return BadFile({{.file = folder, .message = "not written: " + reason}});
    };
    std::error_code error;
    if (fs::exists(folder, error) &&
        !(fs::is_directory(folder, error) && fs::is_empty(folder, error)))
        throw failure("it already exists");
    const fs::path starter = starters_folder() / "pack";
    for (const fs::path& file : fs::recursive_directory_iterator(starter)) {
        if (is_directory(file)) continue;
        // Not `fs::copy`, which would keep an installed file's permissions.
        try {
            platform::write_atomically(folder / file.lexically_relative(starter), read_file(file));
        } catch (const std::system_error& failed) {
            throw failure(failed.code().message());
        }
    }
    return say_made(folder);
}

int new_level(const std::string& file) {
    has_starter_map(file) ? create_map(file) : create_level(file);
    return say_made(file);
}

}  // namespace ledgehound
