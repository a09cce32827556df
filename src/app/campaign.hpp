#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "app/saves/progress.hpp"
#include "level/level.hpp"
#include "view/ui/medal.hpp"

namespace ledgehound {

/// What menus say of a level.
struct LevelCard {
    std::filesystem::path file;
    std::string name;  ///< The file's stem, for a level that has none.
    std::string theme;
    int coins = 0;
    int relics = 0;
    std::string fingerprint;  ///< Of its content. Only one that keeps a record has one.
    Tick par = 0;             ///< Zero for none.
    bool guarded = false;

    /// What its record is kept under.
    std::string key() const { return file.stem().string(); }
};

LevelCard card_of(const std::filesystem::path& file, const Level& level);

/// Where the player keeps their own levels. Empty if there is no home folder.
std::filesystem::path own_levels_folder();
/// By file name. A faulty level keeps its place.
std::vector<LevelCard> cards_in(const std::filesystem::path& folder);

/// Which of `cards` is of this very file, by whatever path.
std::optional<std::size_t> find_card(const std::vector<LevelCard>& cards,
                                     const std::filesystem::path& file);

struct Treasure {
    int coins = 0;
    int relics = 0;
};

/// The levels that the menus offer.
struct Campaign {
    std::vector<LevelCard> levels;  ///< Never empty.
    std::optional<LevelCard> arena;
    std::vector<LevelCard> workshop;
    std::vector<LevelCard> remixes;
    std::vector<Treasure> remix_needs;  ///< What opens each of those.

    /// Reads `campaign.json` and `mechanisms/` in `folder`. Throws `BadFile` for a fault in the
    /// list. A faulty level keeps its place, and is reported when it is played.
    static Campaign load(const std::filesystem::path& folder);

    /// Those up to the one after the last finished are open, and up to any that was open in 0.1.0.
    std::size_t levels_open(const Progress& progress) const;
    /// What has been found in any form of the campaign's levels, so that a change closes no remix.
    Treasure treasure(const Progress& progress) const;
    bool remix_open(std::size_t remix, const Progress& progress) const;
    /// The first unfinished level, else the last.
    std::size_t next_to_play(const Progress& progress) const;
    /// Whether runs of this file are recorded. Another file of the same name is another level.
    bool keeps_record(const std::filesystem::path& file) const;
    /// Whether it is a file that came with the game, by whatever path.
    bool is_shipped(const std::filesystem::path& file) const;

    struct Totals {
        Record record;  ///< Summed. It has a time only if every level has.
        int levels = 0;
        int finished = 0;
        int coins = 0;  ///< That there are to find, like `relics`.
        int relics = 0;
    };
    Totals totals(const Progress& progress, Difficulty difficulty = Difficulty::Normal) const;
};

/// The record for the level as it is now, with no more treasure than it holds.
Record record_of(const LevelCard& card, const Progress& progress,
                 Difficulty difficulty = Difficulty::Normal);

/// Those that the level offers, and which of them `record` wins.
std::vector<Medal> medals_of(const LevelCard& card, const Record& record);

}  // namespace ledgehound
