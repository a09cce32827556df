#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "core/ticks.hpp"

namespace ledgehound {

/// The best that the player has done in one level, each figure perhaps from a different run.
struct Record {
    bool finished = false;
    Tick ticks = kNever;
    int coins = 0;
    int relics = 0;
    int points = 0;  ///< In an arena, like `wave`.
    int wave = 0;

    Record best_with(const Record& other) const {
        return {finished || other.finished,     std::min(ticks, other.ticks),
                std::max(coins, other.coins),   std::max(relics, other.relics),
                std::max(points, other.points), std::max(wave, other.wave)};
    }
    /// What counts of an assisted run: the way on and the treasure, but no time or score.
    Record without_bests() const {
        return {.finished = finished, .coins = coins, .relics = relics};
    }

    bool operator==(const Record&) const = default;
};

/// Records by the stem of the level's file, including levels that this game does not have.
struct Progress {
    std::map<std::string, Record> records;

    Record of(const std::string& level) const {
        const auto found = records.find(level);
        return found == records.end() ? Record{} : found->second;
    }
    void add(const std::string& level, const Record& record) {
        records[level] = of(level).best_with(record);
    }
};

}  // namespace ledgehound
