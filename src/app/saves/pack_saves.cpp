#include "app/saves/pack_saves.hpp"

#include <nlohmann/json.hpp>

#include "app/saves/digest.hpp"
#include "app/saves/free_name.hpp"
#include "core/log.hpp"
#include "level/document.hpp"
#include "level/json_text.hpp"
#include "level/pack_folder.hpp"
#include "platform/file_lock.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

struct KnownLevel {
    std::string key;
    std::string path;    ///< Within the pack.
    std::string layout;  ///< Empty if it has never been readable.

    bool operator==(const KnownLevel&) const = default;
};

/// A pack as it was last opened.
struct KnownPack {
    std::string saves;  ///< The name of its folder in `packs/`.
    std::string folder;
    std::string id;
    std::string name;
    std::vector<KnownLevel> levels;

    bool operator==(const KnownPack&) const = default;
};

fs::path packs_folder() {
    return platform::user_folder(platform::UserFolder::Data, "packs");
}

std::vector<LevelCard*> recorded_cards(Campaign& campaign) {
    std::vector<LevelCard*> cards;
    for (auto* list : {&campaign.levels, &campaign.remixes}) {
        for (LevelCard& card : *list) cards.push_back(&card);
    }
    if (campaign.arena) cards.push_back(&*campaign.arena);
    return cards;
}

KnownPack describe_pack(Campaign& campaign) {
    std::error_code missing;
    KnownPack pack{campaign.save_folder.filename(),
                   as_utf8(canonical(campaign.folder, missing).string()), campaign.id,
                   as_utf8(campaign.name)};
    for (const LevelCard* card : recorded_cards(campaign)) {
        pack.levels.push_back({card->key(),
                               as_utf8(card->file.lexically_relative(campaign.folder).string()),
                               layout_of(card->fingerprint)});
    }
    return pack;
}

KnownPack read_known_pack(const fs::path& saves) {
    Document document(saves / "pack.json");
    const Node root = document.root();
    KnownPack pack{saves.filename(), root["folder"].text(), root["id"].text(), root["name"].text()};
    for (const Node& level : root["levels"].items()) {
        pack.levels.push_back({level["key"].text(), level["path"].text(), level["layout"].text()});
        if (pack.levels.back().key.find('/') != std::string::npos) level.error("expected a name");
    }
    document.throw_errors();
    return pack;
}

std::string known_pack_text(const KnownPack& pack) {
    using Json = nlohmann::ordered_json;
    Json levels = Json::array();
    for (const KnownLevel& level : pack.levels)
        levels.push_back({{"key", level.key}, {"path", level.path}, {"layout", level.layout}});
    const Json json{
        {"folder", pack.folder}, {"id", pack.id}, {"name", pack.name}, {"levels", levels}};
    return json_text(json, 2) + "\n";
}

std::vector<KnownPack> known_packs() {
    std::vector<KnownPack> packs;
    for (const fs::path& saves : visible_files(packs_folder())) {
        try {
            packs.push_back(read_known_pack(saves));
        } catch (const BadFile& bad) {
            log::warn(bad.what());
        }
    }
    return packs;
}

/// How many of the levels of `now` have a `detail` that one of `before` had.
std::size_t levels_alike(const KnownPack& before, const KnownPack& now,
                         std::string KnownLevel::*detail) {
    std::set<std::string> had;
    for (const KnownLevel& level : before.levels) had.insert(level.*detail);
    had.erase("");
    return std::ranges::count_if(now.levels,
                                 [&](auto& level) { return had.contains(level.*detail); });
}

bool is_updated_in_place(const KnownPack& before, const KnownPack& now) {
    return before.folder == now.folder &&
           (levels_alike(before, now, &KnownLevel::layout) > 0 ||
            (before.name == now.name && levels_alike(before, now, &KnownLevel::path) > 0));
}

bool is_still_in_place(const KnownPack& pack) {
    if (campaign_file_in(pack.folder).empty()) return false;
    try {
        Campaign there = Campaign::load(pack.folder);
        return is_updated_in_place(pack, describe_pack(there));
    } catch (const BadFile&) {
        return true;  // It may be in the middle of an edit.
    }
}

std::optional<KnownPack> recognise(const KnownPack& now) {
    std::vector<KnownPack> packs = known_packs();
    const auto same_id = std::ranges::find(packs, now.id, &KnownPack::id);
    if (!now.id.empty() && same_id != packs.end()) return *same_id;
    std::erase_if(packs, [&](auto& pack) { return !pack.id.empty() && !now.id.empty(); });
    const auto alike = [&](const KnownPack& pack) {
        return levels_alike(pack, now, &KnownLevel::layout);
    };
    std::ranges::stable_sort(packs, std::greater(), alike);
    for (const KnownPack& pack : packs) {
        if (is_updated_in_place(pack, now)) return pack;
    }
    for (const KnownPack& pack : packs) {
        const std::size_t fewer = std::min(pack.levels.size(), now.levels.size());
        const bool resembles =
            alike(pack) > 0 && (pack.name == now.name || 2 * alike(pack) >= fewer);
        if (resembles && !is_still_in_place(pack)) return pack;
    }
    return {};
}

/// Gives each card the key of the level that it was. `before` is left with those that have gone.
void restore_keys(const std::vector<LevelCard*>& cards, const std::vector<KnownLevel>& now,
                  std::vector<KnownLevel>& before) {
    using Test = bool (*)(const KnownLevel&, const KnownLevel&);
    // Content goes before the path, since files are renumbered when a level is put between them.
    constexpr std::array<Test, 3> kBestFirst{
        [](auto& a, auto& b) { return a.path == b.path && a.layout == b.layout; },
        [](auto& a, auto& b) { return a.layout == b.layout && !a.layout.empty(); },
        [](auto& a, auto& b) { return a.path == b.path; }};
    std::set<std::string> taken;
    for (LevelCard* card : cards) card->filed_as.clear();
    for (const Test same : kBestFirst) {
        for (std::size_t i = 0; i < cards.size(); ++i) {
            if (!cards[i]->filed_as.empty()) continue;
            const auto was =
                std::ranges::find_if(before, [&](auto& old) { return same(old, now[i]); });
            if (was == before.end()) continue;
            taken.insert(cards[i]->filed_as = was->key);
            before.erase(was);
        }
    }
    for (LevelCard* card : cards) {
        if (card->filed_as.empty()) give_free_key(*card, taken);
    }
    std::erase_if(before, [&](const KnownLevel& gone) { return taken.contains(gone.key); });
}

/// Returns what there is to remember, unless that is known already.
std::optional<KnownPack> assign_saves(Campaign& campaign) {
    constexpr std::size_t kLongestName = 40;
    const KnownPack seen = describe_pack(campaign);
    const std::optional<KnownPack> known = recognise(seen);
    if (!known) {
        std::string name = fs::path(seen.folder).filename();
        if (name.size() > kLongestName || name.find('.') != std::string::npos) name = "pack";
        name += "-" + digest_of(seen.folder).substr(0, 6);
        campaign.save_folder = "packs" / free_name(packs_folder() / name).filename();
        return describe_pack(campaign);
    }
    campaign.save_folder = fs::path("packs") / known->saves;
    std::vector<KnownLevel> gone = known->levels;
    restore_keys(recorded_cards(campaign), seen.levels, gone);
    KnownPack now = describe_pack(campaign);
    for (KnownLevel& level : now.levels) {
        const auto was = std::ranges::find(known->levels, level.key, &KnownLevel::key);
        if (level.layout.empty() && was != known->levels.end()) level.layout = was->layout;
    }
    // A level that is taken out may be put back.
    std::ranges::move(gone, std::back_inserter(now.levels));
    return now == *known ? std::nullopt : std::optional(now);
}

}  // namespace

void find_saves(Campaign& campaign) {
    assign_saves(campaign);
}

void claim_saves(Campaign& campaign) {
    std::error_code ignored;  // Writing then says what is wrong.
    create_directories(packs_folder(), ignored);
    const platform::FileLock lock(packs_folder());
    const std::optional<KnownPack> changed = assign_saves(campaign);
    if (!changed || packs_folder().empty()) return;
    try {
        platform::write_atomically(packs_folder() / changed->saves / "pack.json",
                                   known_pack_text(*changed));
    } catch (const std::system_error& error) {
        log::warn(std::string("the pack cannot be remembered: ") + error.what());
    }
}

}  // namespace ledgehound
