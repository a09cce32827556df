#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

#include "app/command_line.hpp"
#include "app/game_folder.hpp"

namespace ledgehound {

struct Output {
    int status = 0;
    std::string out;
    std::string err;

    std::vector<nlohmann::json> lines() const {
        std::vector<nlohmann::json> parsed;
        std::istringstream stream(out);
        for (std::string line; std::getline(stream, line);)
            parsed.push_back(nlohmann::json::parse(line));
        return parsed;
    }
};

class Commands : public testing::Test {
protected:
    Commands() { folder.use_as_home(); }

    static Output run(const std::vector<std::string>& arguments) {
        std::vector<const char*> argv{"ledgehound"};
        for (const std::string& argument : arguments) argv.push_back(argument.c_str());
        testing::internal::CaptureStdout();
        testing::internal::CaptureStderr();
        const int status = run_command_line(static_cast<int>(argv.size()), argv.data());
        return {status, testing::internal::GetCapturedStdout(),
                testing::internal::GetCapturedStderr()};
    }

    GameFolder folder;
    std::string level = folder.write("level.json", R"({
        "tiles": ["................", "................", "................", "................", "####..##########"],
        "player": {"at": [1.5, 4]}, "enemies": [{"archetype": "grunt", "at": [14.5, 4]}], "exit": {"at": [9, 4]}})");
};

}  // namespace ledgehound
