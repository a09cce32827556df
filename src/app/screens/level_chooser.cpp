#include "app/screens/level_chooser.hpp"

#include "app/level_card.hpp"
#include "app/library.hpp"
#include "app/saves/free_name.hpp"
#include "app/saves/level_file.hpp"
#include "editor/commands.hpp"
#include "import/importer.hpp"
#include "level/pack_folder.hpp"
#include "level/spelling.hpp"
#include "platform/paths.hpp"
#include "view/ui/notices.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

fs::path typed_place(const std::string& typed, const fs::path& folder) {
    if (!typed.starts_with("~/")) return folder / typed;
    return platform::home_folder().string() + typed.substr(1);
}

/// With no `..` and no slash at its end.
fs::path plain_path(const fs::path& path) {
    std::error_code unknown;
    const fs::path plain = absolute(path.empty() ? "." : path, unknown).lexically_normal();
    return plain.has_filename() ? plain : plain.parent_path();
}

}  // namespace

fs::path typed_level_path(const std::string& typed, const fs::path& folder) {
    fs::path path = typed_place(typed, folder);
    // A dot in a name such as "Level 1.5" is no extension, and only .json files are listed.
    std::error_code missing;
    if (!has_extension(path, ".json") && !fs::is_regular_file(file_on_disk(path), missing))
        path += ".json";
    return path;
}

void LevelChooser::ask_new(const fs::path& folder, const fs::path& current,
                           const std::string& preface) {
    const auto starting_as = [this, folder, current](editor::LevelDocument (*make)()) {
        return [this, folder, current, make](const std::string& typed) {
            if (!fs::path(typed).has_filename())
                return ask_new(folder, current, "The level needs a file name. ");
            const fs::path file = typed_level_path(typed, folder);
            if (free_name(file) != file || plain_path(file) == plain_path(current) ||
                !may_be_level(file))
                return ask_new(folder, current, in_quotes(typed) + " is taken. ");
            editor::LevelDocument fresh = make();
            fresh.set({"name"}, file.stem().string());
            chosen_(file, fresh);
        };
    };
    fs::path offered = free_name(folder / "level.json");
    if (plain_path(offered) == plain_path(current)) offered = free_name(folder / "another.json");
    ask_({preface + "A name for the new level, in " + plain_path(folder).string() + ":",
          {{"Empty room", starting_as(editor::empty_room)},
           {"Starter level", starting_as(editor::LevelDocument::starter)},
           {"Cancel"}},
          offered.stem().string()});
}

void LevelChooser::ask_open(const fs::path& folder, const std::string& preface) {
    constexpr std::size_t kMostRows = 2'000;
    const fs::path here = plain_path(folder);
    std::vector<editor::Question::Row> rows;
    const auto add = [&](const std::string& label, const fs::path& path) {
        if (rows.size() < kMostRows)
            rows.push_back({editor::answer(label, [this, path, here] { open(path, here); })});
    };
    add("../", here.parent_path());
    const std::vector<fs::path> entries = visible_files(here);
    std::error_code unknown;
    for (const fs::path& entry : entries) {
        if (is_directory(entry, unknown)) add(entry.filename().string() + "/", entry);
    }
    for (const fs::path& entry : entries) {
        if (is_regular_file(entry, unknown) && may_be_level(entry)) add(entry.filename(), entry);
    }
    const auto typed = [this, here](const std::string& name) {
        const fs::path place = typed_place(name, here);
        std::error_code missing;
        open(is_directory(place, missing) ? place : typed_level_path(name, here), here);
    };
    ask_({preface + "Open a level from " + here.string() + ", or type a path:",
          {{"Open", typed},
           editor::answer("Your levels", [this] { ask_open(own_levels_folder()); }),
           {"Cancel"}},
          "",
          rows});
}

void LevelChooser::open(const fs::path& path, const fs::path& folder) {
    std::error_code missing;
    if (is_directory(path, missing)) return ask_open(path);
    try {
        const LevelFile file(path);
        if (!file.exists()) return ask_open(folder, "There is no " + path.string() + ". ");
        file.document();  // Before the level in hand is given up for it.
    } catch (const BadFile& bad) {
        return ask_open(folder, brief(bad.problems().front()) + "\n");
    }
    chosen_(path, std::nullopt);
}

}  // namespace ledgehound
