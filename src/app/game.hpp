#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "level/archetype.hpp"

namespace ledgehound {

struct GameOptions {
    /// A level, a pack, or a ghost to race wherever it ran. With none, the title screen.
    std::optional<std::filesystem::path> level;
    bool edit = false;  ///< Opens `level` in the editor.
    std::uint64_t seed = 0;
    bool overlay = false;
    std::optional<std::filesystem::path> inputs;  ///< Buttons to play in `level`.
    std::optional<std::filesystem::path> replay;  ///< To watch, in `level` if there is one.
    std::optional<std::filesystem::path> record;  ///< Where to write the run.
    std::optional<std::filesystem::path> ghost;   ///< To race, in `level`.
    std::optional<Difficulty> difficulty;         ///< In place of that of the options.
};

/// Opens the window and runs until the player quits. Returns the exit status. A bad level throws
/// `BadFile` before any window opens.
int run_game(const GameOptions& options);

}  // namespace ledgehound
