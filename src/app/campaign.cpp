#include "app/campaign.hpp"

#include "app/saves/first_release.hpp"
#include "level/data_files.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

/// Whether the level that led to this one in 0.1.0 was finished before it took its present form.
bool opened_earlier(const LevelCard& card, const std::vector<LevelCard>& levels,
                    const Progress& progress) {
    const auto opener =
        std::ranges::find(levels, first_release_opener(card.key()), &LevelCard::key);
    if (opener == levels.end()) return false;
    const std::string key = opener->key();
    // A level that has not changed still has the form that 0.1.0's records are filed under.
    return progress.earlier(key, opener->fingerprint).finished ||
           (opener->fingerprint == first_release_fingerprint(key) && progress.of(key).finished);
}

}  // namespace

std::size_t Campaign::levels_open(const Progress& progress) const {
    std::size_t open = levels.size();
    while (open > 0 && !progress.of(levels[open - 1].key()).finished) --open;
    for (std::size_t later = open + 1; later < levels.size(); ++later) {
        if (opened_earlier(levels[later], levels, progress)) open = later;
    }
    return std::min(open + 1, levels.size());
}

Treasure Campaign::treasure(const Progress& progress) const {
    Treasure found;
    for (const LevelCard& card : levels) {
        const Record record = progress.of(card.key());
        found.coins += std::min(record.coins, card.coins);
        found.relics += std::min(record.relics, card.relics);
    }
    return found;
}

bool Campaign::remix_open(std::size_t remix, const Progress& progress) const {
    const Treasure found = treasure(progress);
    return progress.of(remixes[remix].key()).finished ||
           (found.coins >= remix_needs[remix].coins && found.relics >= remix_needs[remix].relics);
}

std::size_t Campaign::next_to_play(const Progress& progress) const {
    std::size_t next = 0;
    while (next + 1 < levels.size() && progress.of(levels[next].key()).finished) ++next;
    return next;
}

const LevelCard* Campaign::recorded_card(const fs::path& file) const {
    if (const auto index = find_card(levels, file)) return &levels[*index];
    if (const auto index = find_card(remixes, file)) return &remixes[*index];
    return arena && same_file(arena->file, file) ? &*arena : nullptr;
}

bool Campaign::lists(const fs::path& file) const {
    return keeps_record(file) || find_card(workshop, file);
}

std::vector<LevelCard> Campaign::all_cards() const {
    std::vector<LevelCard> cards = levels;
    cards.insert(cards.end(), remixes.begin(), remixes.end());
    if (arena) cards.push_back(*arena);
    cards.insert(cards.end(), workshop.begin(), workshop.end());
    return cards;
}

bool Campaign::is_shipped(const fs::path& file) const {
    if (lists(file)) return true;
    std::error_code missing;
    for (fs::path above = fs::canonical(file, missing); above.has_relative_path();) {
        above = above.parent_path();
        if (same_file(above, data_folder() / "levels") ||
            same_file(above, data_folder() / "assets"))
            return true;
    }
    return false;
}

Campaign::Totals Campaign::totals(const Progress& progress, Difficulty difficulty) const {
    Totals sum{.record = {.ticks = 0}, .levels = static_cast<int>(levels.size())};
    for (const LevelCard& card : levels) {
        const Record record = record_of(card, progress, difficulty);
        sum.record.ticks += std::min(record.ticks, kNever - sum.record.ticks);
        sum.record.coins += record.coins;
        sum.record.relics += record.relics;
        sum.finished += record.finished ? 1 : 0;
        sum.coins += card.coins;
        sum.relics += card.relics;
    }
    return sum;
}

}  // namespace ledgehound
