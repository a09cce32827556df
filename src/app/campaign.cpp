#include "app/campaign.hpp"

#include <set>

#include "app/saves/digest.hpp"
#include "app/saves/first_release.hpp"
#include "core/log.hpp"
#include "level/data_files.hpp"
#include "level/level_reader.hpp"
#include "level/spelling.hpp"
#include "platform/paths.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

LevelCard read_card(const fs::path& file) {
    try {
        Document document(file);
        return card_of(file, read_level(document, shipped_cast()));
    } catch (const BadFile&) {
        return card_of(file, {});
    }
}

/// For a level whose records are kept.
LevelCard read_fingerprinted_card(const fs::path& file) {
    LevelCard card = read_card(file);
    try {
        card.fingerprint = level_fingerprint(read_file(file));
    } catch (const BadFile& bad) {
        log::debug(bad.what());
    }
    return card;
}

bool same_file(const fs::path& a, const fs::path& b) {
    std::error_code missing;
    return a == b || fs::equivalent(a, b, missing);
}

void read_remixes(const Node& list, const fs::path& folder, Campaign& campaign) {
    constexpr Span kNeed{0, 1'000'000};
    std::set<std::string> keys;
    for (const LevelCard& card : campaign.levels) keys.insert(card.key());
    if (campaign.arena) keys.insert(campaign.arena->key());
    for (const Node& entry : list.items()) {
        if (!entry.object({"level", "coins", "relics"})) continue;
        const Node file = entry.required("level", "a level file");
        if (!file) continue;
        campaign.remixes.push_back(read_fingerprinted_card(folder / file.text()));
        campaign.remix_needs.push_back({entry["coins"].whole(kNeed), entry["relics"].whole(kNeed)});
        if (!keys.insert(campaign.remixes.back().key()).second)
            file.error("another level's file has this name, and records are kept by name");
    }
}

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

fs::path own_levels_folder() {
    return platform::user_folder(platform::UserFolder::Data, "levels");
}

std::vector<LevelCard> cards_in(const fs::path& folder) {
    std::vector<LevelCard> cards;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(folder, missing)) {
        // Hidden files are editors' locks and drafts.
        if (entry.path().filename().string().starts_with('.')) continue;
        if (lower_case(entry.path().extension().string()) == ".json")
            cards.push_back(read_card(entry.path()));
    }
    std::ranges::sort(cards, {}, &LevelCard::file);
    return cards;
}

LevelCard card_of(const fs::path& file, const Level& level) {
    const auto count = [&](PickupKind kind) {
        return static_cast<int>(std::ranges::count(level.pickups, kind, &Pickup::kind));
    };
    return {file,
            level.name.empty() ? file.stem().string() : level.name,
            level.theme,
            count(PickupKind::Coin),
            count(PickupKind::Relic),
            "",
            to_ticks(level.par),
            !level.enemies.empty()};
}

std::optional<std::size_t> find_card(const std::vector<LevelCard>& cards, const fs::path& file) {
    for (std::size_t i = 0; i < cards.size(); ++i) {
        if (same_file(cards[i].file, file)) return i;
    }
    return {};
}

Record record_of(const LevelCard& card, const Progress& progress, Difficulty difficulty) {
    Record record = progress.of(card.key(), card.fingerprint, difficulty);
    record.coins = std::min(record.coins, card.coins);
    record.relics = std::min(record.relics, card.relics);
    return record;
}

std::vector<Medal> medals_of(const LevelCard& card, const Record& record) {
    std::vector<Medal> medals;
    if (card.par > 0) medals.push_back({Medal::Kind::Time, record.ticks <= card.par});
    if (card.guarded) medals.push_back({Medal::Kind::Unseen, record.unseen});
    if (card.coins + card.relics > 0) {
        medals.push_back(
            {Medal::Kind::Loot, record.coins >= card.coins && record.relics >= card.relics});
    }
    return medals;
}

Campaign Campaign::load(const fs::path& folder) {
    Document document(folder / "campaign.json");
    const Node root = document.root();
    Campaign campaign;
    if (root.object({"version", "levels", "arena", "workshop", "remixes"}) &&
        root.readable_version(1)) {
        for (const Node& file : root["levels"].items()) {
            campaign.levels.push_back(read_fingerprinted_card(folder / file.text()));
        }
        if (root["arena"]) campaign.arena = read_fingerprinted_card(folder / root["arena"].text());
        for (const Node& file : root["workshop"].items()) {
            campaign.workshop.push_back(read_card(folder / file.text()));
        }
        read_remixes(root["remixes"], folder, campaign);
    }
    if (campaign.levels.empty()) root["levels"].error("expected a list of at least one level file");
    document.finish();
    std::ranges::move(cards_in(folder / "mechanisms"), std::back_inserter(campaign.workshop));
    return campaign;
}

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

bool Campaign::keeps_record(const fs::path& file) const {
    return find_card(levels, file) || find_card(remixes, file) ||
           (arena && same_file(arena->file, file));
}

bool Campaign::is_shipped(const fs::path& file) const {
    if (keeps_record(file) || find_card(workshop, file)) return true;
    std::error_code missing;
    for (fs::path folder = fs::canonical(file, missing); folder.has_relative_path();) {
        folder = folder.parent_path();
        if (same_file(folder, data_folder() / "levels") ||
            same_file(folder, data_folder() / "assets"))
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
