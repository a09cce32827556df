#pragma once

#include <filesystem>

#include "app/saves/save_slot.hpp"
#include "replay/trace.hpp"

namespace ledgehound {

/// A winning run to race. Its file says what it is a run of, and so can be passed around.
struct Ghost {
    static constexpr int kVersion = 1;
    static constexpr std::size_t kMostBytes = std::size_t{8} << 20;

    std::string level;  ///< The key of its card.
    std::string fingerprint;
    Difficulty difficulty = Difficulty::Normal;
    Tick ticks = 0;
    RunPath track;  ///< Never empty.
};

/// Where the player's best run of this form of a level is kept. Empty if there is no home folder.
std::filesystem::path ghost_file(const SaveSlot& slot, const std::string& fingerprint,
                                 Difficulty difficulty);

/// Throws `BadFile`.
Ghost load_ghost(const std::filesystem::path& file);
/// Unless the ghost that is there is as fast. Anything else in its place is first copied aside.
/// Throws `std::system_error`.
void save_ghost_if_faster(const std::filesystem::path& file, const Ghost& ghost);
/// For the player to send: in `ghosts`, under its level's name and its time. Returns where. Throws
/// `std::runtime_error`.
std::filesystem::path keep_ghost(const Ghost& ghost);

}  // namespace ledgehound
