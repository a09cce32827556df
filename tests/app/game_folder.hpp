#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>
#include <string>

namespace ledgehound {

/// A temporary folder for a test's levels and saves.
class GameFolder {
public:
    GameFolder() {
        std::string pattern = std::filesystem::temp_directory_path() / "ledgehound-XXXXXX";
        if (!mkdtemp(pattern.data())) throw std::runtime_error("cannot make " + pattern);
        path_ = pattern;
    }
    GameFolder(const GameFolder&) = delete;
    GameFolder& operator=(const GameFolder&) = delete;
    ~GameFolder() { std::filesystem::remove_all(path_); }

    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

    std::filesystem::path write(const std::string& name, std::string_view text) const {
        create_directories((path_ / name).parent_path());
        std::ofstream(path_ / name) << text;
        return path_ / name;
    }

    std::string read(const std::string& name) const {
        std::ifstream stream(path_ / name);
        return {std::istreambuf_iterator<char>(stream), {}};
    }

    /// The user's settings, data and state go in here from now on.
    void use_as_home() const {
        setenv("XDG_CONFIG_HOME", (path_ / "config").c_str(), 1);
        setenv("XDG_DATA_HOME", (path_ / "data").c_str(), 1);
        setenv("XDG_STATE_HOME", (path_ / "state").c_str(), 1);
    }

    /// The names in one of its folders.
    std::set<std::string> list(const std::string& name) const {
        std::set<std::string> names;
        std::error_code missing;
        for (const auto& entry : std::filesystem::directory_iterator(path_ / name, missing))
            names.insert(entry.path().filename());
        return names;
    }

    /// In `levels`: "first" and "second", each won by running right past a coin, an arena, and
    /// "demo" in the workshop.
    void write_campaign() const {
        for (const std::string name : {"first", "second", "mechanisms/demo"}) {
            write("levels/" + name + ".json", R"({
                "tiles": ["......", "......", "......", "######"], "player": {"at": [1, 3]},
                "pickups": [{"at": [3, 3]}], "exit": {"at": [5.5, 3]}})");
        }
        write("levels/arena.json", R"({
            "tiles": ["........", "........", "........", "########"], "player": {"at": [1, 3]},
            "arena": {"gates": [[7, 3]], "roster": ["grunt"]}})");
        write("levels/campaign.json",
              R"({"levels": ["first.json", "second.json"], "arena": "arena.json"})");
    }

private:
    std::filesystem::path path_;
};

}  // namespace ledgehound
