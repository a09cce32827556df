// Reads campaign.json, which docs/packs.md describes.
#include <set>

#include "app/campaign.hpp"
#include "app/level_loader.hpp"
#include "import/importer.hpp"
#include "level/document.hpp"
#include "level/pack_folder.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostListed = 1000;
constexpr std::size_t kMostEndingLines = 6;

class CampaignReader {
public:
    explicit CampaignReader(const fs::path& folder) {
        std::error_code missing;  // Then reading campaign.json says so.
        campaign_.folder = folder;
        campaign_.name = canonical(folder, missing).filename();
    }

    Campaign read() {
        const fs::path file = path_in_pack(campaign_.folder, "campaign.json");
        loader_.watch().add(file);
        Document document(file, limits::kListItems);
        const Node root = document.root();
        if (root.readable_version(1)) {
            if (root.object({"version", "name", "author", "description", "id", "ending", "levels",
                             "arena", "workshop", "remixes"})) {
                read_words(root);
                read_lists(root);
            }
            if (campaign_.levels.empty() && !document.has_errors())
                root["levels"].error("expected a list of at least one level file");
        }
        campaign_.warnings = document.finish();
        for (const fs::path& level : level_files_in(path_in_pack(campaign_.folder, "mechanisms"))) {
            require_in_pack(campaign_.folder, level);
            campaign_.workshop.push_back(read_card(level, loader_));
        }
        try {
            campaign_.assets = read_pack_assets(campaign_.folder);
        } catch (const BadFile&) {
            // Every level has this fault too, and says so when it is played.
        }
        campaign_.watch = std::move(loader_.watch());
        return std::move(campaign_);
    }

private:
    void read_words(const Node& root) {
        if (std::string name = root["name"].text(); !name.empty()) campaign_.name = std::move(name);
        campaign_.author = root["author"].text();
        campaign_.description = root["description"].text();
        campaign_.id = root["id"].text();
        for (const Node& line : root["ending"].items(kMostEndingLines))
            campaign_.ending.push_back(line.text());
    }

    void read_lists(const Node& root) {
        constexpr Span kNeed{0, 1'000'000};
        for (const Node& entry : root["levels"].items(kMostListed)) {
            if (auto card = recorded_card(entry)) campaign_.levels.push_back(std::move(*card));
        }
        campaign_.arena = recorded_card(root["arena"]);
        for (const Node& entry : root["remixes"].items(kMostListed)) {
            if (!entry.object({"level", "coins", "relics"})) continue;
            const Treasure needs{entry["coins"].whole(kNeed), entry["relics"].whole(kNeed)};
            if (auto card = recorded_card(entry.required("level", "a level file"))) {
                campaign_.remixes.push_back(std::move(*card));
                campaign_.remix_needs.push_back(needs);
            }
        }
        for (const Node& entry : root["workshop"].items(kMostListed)) {
            if (const auto file = listed_file(entry))
                campaign_.workshop.push_back(read_card(*file, loader_));
        }
    }

    std::optional<fs::path> listed_file(const Node& entry) const {
        const std::string written = entry.text();
        if (!entry.is_text()) return {};
        try {
            // What follows # in "world.ldtk#Hall" is no part of the path.
            const std::string path = file_on_disk(written);
            return path_in_pack(campaign_.folder, path).concat(written.substr(path.size()));
        } catch (const BadFile& bad) {
            entry.error(bad.problems().front().message);
            return {};
        }
    }

    std::optional<LevelCard> recorded_card(const Node& entry) {
        const std::optional<fs::path> file = listed_file(entry);
        if (!file) return {};
        std::error_code unknown;
        if (!listed_.insert(weakly_canonical(*file, unknown)).second) {
            entry.error("this level is listed twice; copy its file to play it again");
            return {};
        }
        LevelCard card = read_card(*file, loader_);
        give_free_key(card, keys_);
        return card;
    }

    Campaign campaign_;
    LevelLoader loader_;
    std::set<fs::path> listed_;
    std::set<std::string> keys_;
};

}  // namespace

Campaign Campaign::load(const fs::path& folder) {
    return CampaignReader(folder).read();
}

}  // namespace ledgehound
