#pragma once

#include <filesystem>

#include "level/pack_assets.hpp"
#include "sim/world.hpp"

namespace ledgehound {

/// The text of the files that make a level, so that a recording needs none of them.
struct LevelSource {
    std::string name;  ///< The level file's, without its folder.
    std::string level;
    std::string archetypes;  ///< The shipped ones.
    PackAssetsPtr pack;

    /// Throws `BadFile`, naming `origin` as the place that holds the texts.
    Level read(const std::string& origin) const;
};

/// How a run begins.
struct Opening {
    std::uint64_t seed = 0;
    bool enemies = true;
    std::optional<Vec2> start;
    /// `start` is where a reload found the player, which is no place to come back to.
    bool resumed = false;
    Difficulty difficulty = Difficulty::Normal;
};

/// All that reaches the world from outside in one tick.
struct TickInput {
    Buttons buttons;
    bool invulnerable = false;
    bool retry = false;  ///< In place of a step.

    bool operator==(const TickInput&) const = default;
};

/// A run from its first tick, retries included. docs/replays.md describes its file.
struct Recording {
    static constexpr int kVersion = 1;
    static constexpr Tick kMostTicks = 10'000'000;

    std::shared_ptr<const LevelSource> source;
    Opening opening;
    std::vector<TickInput> moves;
    /// The low bits of the `state_hash` after each move.
    std::vector<std::uint16_t> hashes;

    Tick ticks() const { return static_cast<Tick>(moves.size()); }
};

/// The bytes of its file. Throws `std::runtime_error` if it is too large to be read back.
std::string recording_bytes(const Recording& recording);
/// Throws `BadFile`.
Recording load_recording(const std::filesystem::path& file);

}  // namespace ledgehound
