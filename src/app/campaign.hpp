#pragma once

#include "app/file_watch.hpp"
#include "app/level_card.hpp"
#include "level/pack_assets.hpp"

namespace ledgehound {

struct Treasure {
    int coins = 0;
    int relics = 0;
};

/// A pack, as the menus offer it. The game's own is the one in `levels`.
struct Campaign {
    std::filesystem::path folder;
    std::string name;  ///< The folder's, for a pack that has none.
    std::string author;
    std::string description;
    std::string id;
    std::vector<std::string> ending;  ///< Its lines.
    std::vector<LevelCard> levels;    ///< Never empty.
    std::optional<LevelCard> arena;
    std::vector<LevelCard> workshop;
    std::vector<LevelCard> remixes;
    std::vector<Treasure> remix_needs;  ///< What opens each of those.
    PackAssetsPtr assets;
    /// Where its progress, ghosts and checkpoints are, from the player's data folder.
    std::filesystem::path save_folder;
    FileWatch watch;    ///< On all that it was read from.
    Problems warnings;  ///< In campaign.json.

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
    /// Null unless runs of this file are recorded. Another file of the same name is another level.
    const LevelCard* recorded_card(const std::filesystem::path& file) const;
    bool keeps_record(const std::filesystem::path& file) const { return recorded_card(file); }
    bool lists(const std::filesystem::path& file) const;
    /// `levels` first.
    std::vector<LevelCard> all_cards() const;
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

using CampaignPtr = std::shared_ptr<const Campaign>;

}  // namespace ledgehound
