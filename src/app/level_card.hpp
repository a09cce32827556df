#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <vector>

#include "app/saves/progress.hpp"
#include "level/level.hpp"
#include "view/ui/medal.hpp"

namespace ledgehound {

class LevelLoader;

/// What menus say of a level.
struct LevelCard {
    std::filesystem::path file;
    std::string name;  ///< The file's stem, for a level that has none.
    std::string theme;
    int coins = 0;
    int relics = 0;
    std::string fingerprint;  ///< Of its content. Only `read_card` gives one.
    Tick par = 0;             ///< Zero for none.
    bool guarded = false;
    std::string filed_as;  ///< In place of the stem, where that is taken or has changed.

    /// What its record is kept under. It is safe as a file's name.
    std::string key() const;
};

LevelCard card_of(const std::filesystem::path& file, const Level& level);
/// A faulty level has a card too.
LevelCard read_card(const std::filesystem::path& file, LevelLoader& loader);

/// Files it under a key that is not `taken`, and adds that.
void give_free_key(LevelCard& card, std::set<std::string>& taken);

/// By its name: a level or a map, and none of a pack's other files.
bool may_be_level(const std::filesystem::path& file);
/// Those of a folder's files that may be, in order of name.
std::vector<std::filesystem::path> level_files_in(const std::filesystem::path& folder);

/// By whatever paths.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);
/// Which of `cards` is of this very file.
std::optional<std::size_t> find_card(const std::vector<LevelCard>& cards,
                                     const std::filesystem::path& file);

/// The record for the level as it is now, with no more treasure than it holds.
Record record_of(const LevelCard& card, const Progress& progress,
                 Difficulty difficulty = Difficulty::Normal);

/// Those that the level offers, and which of them `record` wins.
std::vector<Medal> medals_of(const LevelCard& card, const Record& record);

}  // namespace ledgehound
