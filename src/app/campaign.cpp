#include "app/campaign.hpp"

#include "app/saves/digest.hpp"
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
    return {file, level.name.empty() ? file.stem().string() : level.name, level.theme,
            count(PickupKind::Coin), count(PickupKind::Relic)};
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

Campaign Campaign::load(const fs::path& folder) {
    Document document(folder / "campaign.json");
    const Node root = document.root();
    Campaign campaign;
    if (root.object({"version", "levels", "arena", "workshop"}) && root.readable_version(1)) {
        for (const Node& file : root["levels"].items()) {
            campaign.levels.push_back(read_fingerprinted_card(folder / file.text()));
        }
        if (root["arena"]) campaign.arena = read_fingerprinted_card(folder / root["arena"].text());
        for (const Node& file : root["workshop"].items()) {
            campaign.workshop.push_back(read_card(folder / file.text()));
        }
    }
    if (campaign.levels.empty()) root["levels"].error("expected a list of at least one level file");
    document.finish();
    std::ranges::move(cards_in(folder / "mechanisms"), std::back_inserter(campaign.workshop));
    return campaign;
}

std::size_t Campaign::levels_open(const Progress& progress) const {
    std::size_t open = levels.size();
    while (open > 0 && !progress.of(levels[open - 1].key()).finished) --open;
    return std::min(open + 1, levels.size());
}

std::size_t Campaign::next_to_play(const Progress& progress) const {
    std::size_t next = 0;
    while (next + 1 < levels.size() && progress.of(levels[next].key()).finished) ++next;
    return next;
}

bool Campaign::keeps_record(const fs::path& file) const {
    return find_card(levels, file) || (arena && same_file(arena->file, file));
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
