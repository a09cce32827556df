#pragma once

#include <gtest/gtest.h>

#include <optional>

#include "app/game_folder.hpp"
#include "app/process.hpp"
#include "level/cast_reader.hpp"
#include "level/data_files.hpp"
#include "level/document.hpp"

namespace ledgehound {

/// Has an X server to itself, since keys go to whichever window has the focus, and a copy of the
/// game with the tiny campaign beside it.
class WindowTest : public testing::Test {
protected:
    void SetUp() override {
        folder.write_campaign();
        copy_file(data_folder() / "ledgehound", folder / "ledgehound");
        copy(data_folder() / "assets", folder / "assets", std::filesystem::copy_options::recursive);
        // It picks a free display, and writes its number when it is ready.
        server_.emplace(Words{"sh", "-c",
                              "exec Xvfb -displayfd 3 -screen 0 " + screen_size +
                                  "x24 -nolisten tcp -noreset "
                                  "3>&1 >/dev/null 2>&1"},
                        folder / "display");
        wait_until([&] { return folder.read("display").ends_with('\n'); }, "Xvfb start");
        display = ":" + std::to_string(std::stoi(folder.read("display")));
    }

    void TearDown() override {
        if (HasFailure()) std::cerr << "The game's log:\n" << folder.read("log");
    }

    void start(const Words& arguments) {
        Words command{"env",
                      "DISPLAY=" + display,
                      "ALSOFT_DRIVERS=null",
                      "XDG_CONFIG_HOME=" + (folder / "config").string(),
                      "XDG_DATA_HOME=" + (folder / "data").string(),
                      "XDG_STATE_HOME=" + (folder / "state").string(),
                      folder / "ledgehound",
                      "--log-level",
                      "debug"};
        command.insert(command.end(), arguments.begin(), arguments.end());
        game.emplace(command, folder / "log");
        read_to_ = 0;
    }

    void xdotool(Words words) {
        words.insert(words.begin(), {"env", "DISPLAY=" + display, "xdotool"});
        ASSERT_EQ(Process(words, folder / "xdotool").exit_status(), 0) << folder.read("xdotool");
    }

    /// Waits for the log to say one of these, after whatever it last waited for. Returns which.
    std::string await(const Words& phrases) {
        std::string found;
        const auto said = [&] {
            const bool ended = game->ended();
            const std::string log = folder.read("log");
            for (const std::string& phrase : phrases) {
                if (const auto at = log.find(phrase, read_to_); at != std::string::npos) {
                    read_to_ = at + phrase.size();
                    found = phrase;
                    return true;
                }
            }
            if (ended) throw std::runtime_error("the game ended before " + phrases[0]);
            return false;
        };
        wait_until(said, phrases[0]);
        return found;
    }

    void press_for(const std::string& key, const std::string& screen) {
        xdotool({"key", key});
        await({"screen: " + screen});
    }

    /// In the game's own archetypes.json.
    void set_run_speed(const std::string& archetype, const std::string& speed) const {
        std::string cast = read_file(shipped_cast_file());
        const std::string key = R"("run_speed": )";
        const std::size_t figure = cast.find(key, cast.find('"' + archetype + "\":")) + key.size();
        folder.write("assets/archetypes.json",
                     cast.replace(figure, cast.find(',', figure) - figure, speed));
    }

    GameFolder folder;
    std::string screen_size = "640x360";

private:
    std::optional<Process> server_;
    std::size_t read_to_ = 0;

protected:
    std::string display;
    std::optional<Process> game;
};

}  // namespace ledgehound
