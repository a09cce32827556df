#include "app/library.hpp"

#include "app/level_loader.hpp"
#include "app/saves/pack_saves.hpp"
#include "core/log.hpp"
#include "import/importer.hpp"
#include "level/pack_folder.hpp"
#include "level/spelling.hpp"
#include "platform/paths.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

std::vector<LevelCard> every_card(const Campaign& shipped) {
    std::vector<LevelCard> cards = shipped.all_cards();
    for (const fs::path& folder : own_pack_folders()) {
        try {
            std::ranges::move(Campaign::load(folder).all_cards(), std::back_inserter(cards));
        } catch (const BadFile& bad) {
            log::debug(bad.what());
        }
    }
    LevelLoader loader;
    for (const fs::path& file : level_files_in(own_levels_folder()))
        cards.push_back(read_card(file, loader));
    return cards;
}

}  // namespace

fs::path own_levels_folder() {
    return platform::user_folder(platform::UserFolder::Data, "levels");
}

std::vector<fs::path> own_pack_folders() {
    std::vector<fs::path> packs;
    const auto add_if_pack = [&](const fs::path& folder) {
        const bool is_pack = !campaign_file_in(folder).empty();
        if (is_pack) packs.push_back(folder);
        return is_pack;
    };
    if (own_levels_folder().empty()) return packs;
    add_if_pack(own_levels_folder());
    for (const fs::path& folder : visible_files(own_levels_folder())) {
        if (!add_if_pack(folder)) std::ranges::for_each(visible_files(folder), add_if_pack);
    }
    return packs;
}

CampaignPtr open_campaign(const fs::path& folder, const Campaign& shipped) {
    Campaign campaign = Campaign::load(folder);
    for (const Problem& warning : campaign.warnings) log::warn(warning.text());
    // The game's own is the same pack wherever the game is installed, and saves where 0.1.0 did.
    if (!same_file(folder, shipped.folder)) claim_saves(campaign);
    return std::make_shared<const Campaign>(std::move(campaign));
}

CampaignPtr campaign_listing(const fs::path& file, const Campaign& shipped) {
    if (shipped.lists(file)) return std::make_shared<const Campaign>(shipped);
    const fs::path folder = pack_folder_of(file_on_disk(file));
    if (folder.empty() || same_file(folder, shipped.folder)) return nullptr;
    CampaignPtr campaign = open_campaign(folder, shipped);
    return campaign->lists(file) ? campaign : nullptr;
}

fs::path level_of_ghost(const Ghost& ghost, const fs::path& file, const Campaign& shipped,
                        const Campaign* pack) {
    std::vector<LevelCard> cards = pack ? pack->all_cards() : every_card(shipped);
    const auto has_its_name = [&](const LevelCard& card) { return card.key() == ghost.level; };
    std::stable_partition(cards.begin(), cards.end(), has_its_name);
    const auto found = std::ranges::find(cards, ghost.fingerprint, &LevelCard::fingerprint);
    if (found != cards.end() && !ghost.fingerprint.empty()) return found->file;
    const std::string level = in_quotes(ghost.level);
    throw BadFile({{.file = file,
                    .message = std::ranges::any_of(cards, has_its_name)
                                   ? "it is a run of another version of " + level
                               : pack ? "it is a run of " + level + ", which is not in this pack"
                                      : "it is a run of " + level +
                                            ", which is not among your levels; name that with: "
                                            "ledgehound play LEVEL --ghost FILE"}});
}

}  // namespace ledgehound
