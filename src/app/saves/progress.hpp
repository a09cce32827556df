#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "core/ticks.hpp"
#include "level/archetype.hpp"

namespace ledgehound {

/// The best that the player has done in one level, each figure perhaps from a different run.
struct Record {
    bool finished = false;
    Tick ticks = kNever;
    int coins = 0;
    int relics = 0;
    int points = 0;  ///< In an arena, like `wave`.
    int wave = 0;
    bool unseen = false;  ///< It was won with no guard seeing the player before the alarm.

    Record best_with(const Record& other) const {
        return {finished || other.finished,     std::min(ticks, other.ticks),
                std::max(coins, other.coins),   std::max(relics, other.relics),
                std::max(points, other.points), std::max(wave, other.wave),
                unseen || other.unseen};
    }
    /// What counts of an assisted run: the way on and the treasure, but no time, score or
    /// stealth.
    Record without_bests() const {
        return {.finished = finished, .coins = coins, .relics = relics};
    }

    bool operator==(const Record&) const = default;
};

/// Records by the stem of the level's file and then by the fingerprint of its content and the
/// difficulty, including levels and forms of them that this game does not have. An empty
/// fingerprint matches any.
struct Progress {
    std::map<std::string, std::map<std::pair<std::string, Difficulty>, Record>> records;

    /// Bests count only in the form of the level in which they were set. `finished` counts in
    /// every form, so that nothing which was open closes. Times and scores count only on their own
    /// difficulty, and treasure on all.
    Record of(const std::string& level, const std::string& fingerprint = "",
              Difficulty difficulty = Difficulty::Normal) const;
    /// The same of all forms of the level but this one.
    Record earlier(const std::string& level, const std::string& fingerprint,
                   Difficulty difficulty = Difficulty::Normal) const;
    void add(const std::string& level, const Record& record, const std::string& fingerprint = "",
             Difficulty difficulty = Difficulty::Normal);
};

}  // namespace ledgehound
