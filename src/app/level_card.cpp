#include "app/level_card.hpp"

#include "app/level_loader.hpp"
#include "app/saves/digest.hpp"
#include "core/log.hpp"
#include "import/importer.hpp"
#include "level/pack_folder.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

/// "#Hall" of "world.ldtk#Hall", and nothing of any other path.
std::string part_in_project(const fs::path& file) {
    return file.string().substr(file_on_disk(file).string().size());
}

}  // namespace

std::string LevelCard::key() const {
    if (!filed_as.empty()) return filed_as;
    std::string stem = file_on_disk(file).stem().string() + part_in_project(file);
    std::ranges::replace(stem, '/', '-');
    return stem;
}

LevelCard card_of(const fs::path& file, const Level& level) {
    const auto count = [&](PickupKind kind) {
        return static_cast<int>(std::ranges::count(level.pickups, kind, &Pickup::kind));
    };
    return {file,
            level.name.empty() ? LevelCard{file}.key() : level.name,
            level.theme,
            count(PickupKind::Coin),
            count(PickupKind::Relic),
            "",
            to_ticks(level.par),
            !level.enemies.empty()};
}

LevelCard read_card(const fs::path& file, LevelLoader& loader) {
    try {
        LevelText text = loader.read(file);
        LevelCard card = card_of(file, text.parse());
        card.fingerprint = fingerprint_of(*text.source);
        return card;
    } catch (const BadFile& bad) {
        log::debug(bad.what());
        return card_of(file, {});
    }
}

void give_free_key(LevelCard& card, std::set<std::string>& taken) {
    const std::string stem = card.key();
    for (int number = 2; !taken.insert(card.key()).second; ++number)
        card.filed_as = stem + "~" + std::to_string(number);
}

bool may_be_level(const fs::path& file) {
    const std::string name = lower_case(file.filename().string());
    if (name == "campaign.json" || name == "archetypes.json")
        return campaign_file_in(file.parent_path()).empty();
    return std::ranges::any_of(std::array{".json", ".tmx", ".tmj", ".ldtk"},
                               [&](const char* ending) { return has_extension(file, ending); });
}

std::vector<fs::path> level_files_in(const fs::path& folder) {
    std::vector<fs::path> files = visible_files(folder);
    std::erase_if(files, [](const fs::path& file) {
        std::error_code unknown;
        return is_directory(file, unknown) || is_other(file, unknown) || !may_be_level(file);
    });
    return files;
}

bool same_file(const fs::path& a, const fs::path& b) {
    std::error_code missing;
    return a == b || (fs::equivalent(file_on_disk(a), file_on_disk(b), missing) &&
                      lower_case(part_in_project(a)) == lower_case(part_in_project(b)));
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

}  // namespace ledgehound
