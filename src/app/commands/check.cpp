#include <nlohmann/json.hpp>

#include <iostream>
#include <set>
#include <utility>

#include "analysis/advice.hpp"
#include "app/campaign.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/meter.hpp"
#include "app/level_loader.hpp"
#include "level/data_files.hpp"
#include "level/document.hpp"
#include "level/level_writer.hpp"
#include "level/pack_folder.hpp"
#include "level/spelling.hpp"
#include "view/audio/sources.hpp"
#include "view/scene/art/pack_art.hpp"
#include "view/scene/art/rig.hpp"
#include "view/scene/art/theme.hpp"
#include "view/scene/scenery.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

bool is_error(const Problem& problem) {
    return problem.severity == Problem::Severity::Error;
}

void add_problems(Problems more, Problems& problems) {
    std::ranges::move(more, std::back_inserter(problems));
}

void check_art(const Node& node, const std::string& what, const std::vector<std::string>& names) {
    const std::string name = lower_case(node.text());
    const std::vector<std::string_view> known(names.begin(), names.end());
    if (name.empty() || std::ranges::count(known, name) > 0) return;
    node.warn("unknown " + what + " " + in_quotes(name) + "; " + suggestion(name, known));
}

void check_looks(const Node& archetypes, const PackAssetsPtr& pack) {
    const std::vector<std::string> names = rig_names(pack);
    for (const auto& archetype : archetypes.members())
        check_art(archetype.second["look"], "look", names);
}

/// An unknown name has had its warning, and stands for the default.
std::string if_known(const std::string& name, const std::vector<std::string>& names) {
    return std::ranges::count(names, name) > 0 ? name : "";
}

/// The faults in the game's own files that the level is drawn and heard from, each under its own
/// file's name. The game cannot go on without its art, but can without sound.
Problems problems_in_assets(const Level& level) {
    Problems problems;
    const auto read = [&](Problem::Severity severity, const auto& load) {
        try {
            load();
        } catch (const BadFile& bad) {
            for (Problem problem : bad.problems()) {
                if (is_error(problem)) problem.severity = severity;
                problems.push_back(std::move(problem));
            }
        }
    };
    std::set<std::string> looks;
    for (const std::string& look : looks_in(level)) looks.insert(if_known(look, rig_names()));

    read(Problem::Severity::Error, [&] { theme_named(if_known(level.theme, theme_names())); });
    for (const std::string& look : looks) read(Problem::Severity::Error, [&] { rig_named(look); });
    read(Problem::Severity::Warning, [] { const audio::Library sounds(data_folder() / "assets"); });
    return problems;
}

void check_scenery(const Node& list, const Level& level) {
    const PackAssetsPtr pack = pack_of(level);
    std::vector<std::string> names;
    try {
        names = scenery_names(theme_named(if_known(level.theme, theme_names(pack)), pack));
    } catch (const BadFile&) {
        return;  // `problems_in_assets` reports it.
    }
    for (const Node& item : list.items()) check_art(item["name"], "scenery", names);
}

/// Warns of what the loader lets pass: unknown art, and what cannot be reached.
void inspect_level(Document& document, const Level& level, bool art_is_sound) {
    const Node root = document.root();
    check_art(root["theme"], "theme", theme_names(pack_of(level)));
    check_looks(root["archetypes"], pack_of(level));
    if (art_is_sound) check_scenery(root["scenery"], level);
    Meter meter;
    meter.begin("checking what can be reached");
    for (const Advice& advice : advise(std::make_shared<Stage>(level)))
        document.report(Problem::Severity::Warning, advice.place, advice.message);
}

/// `needs_exit` is for a level that a campaign leads through.
Problems problems_in_level(const fs::path& file, LevelLoader& loader, bool needs_exit = false) {
    Problems problems;
    try {
        LevelText text = loader.read(file);
        problems = std::exchange(text.warnings, {});
        Problems in_art;
        const Level level = text.parse([&](Document& document, const Level& read) {
            in_art = problems_in_art(read);
            if (needs_exit && !read.exit)
                document.root()["exit"].warn(
                    "missing, so the campaign cannot go on past this level");
            inspect_level(document, read, std::ranges::none_of(in_art, is_error));
        });
        add_problems(text.warnings, problems);
        add_problems(in_art, problems);
        add_problems(problems_in_assets(level), problems);
    } catch (const BadFile& bad) {
        add_problems(bad.problems(), problems);
    }
    return problems;
}

Problems problems_in_archetypes(const PackAssetsPtr& pack) {
    try {
        Problems problems;
        with_pack(shipped_cast(), pack, &problems);
        Document document(pack->archetypes.text, pack->archetypes.origin);
        check_looks(document.root()["archetypes"], pack);
        add_problems(document.finish(), problems);
        return problems;
    } catch (const BadFile& bad) {
        return bad.problems();
    }
}

/// By file, for each of them.
std::map<std::string, Problems> problems_in_own_assets(const PackAssetsPtr& pack) {
    std::map<std::string, Problems> found;
    if (!pack) return found;
    if (!pack->archetypes.origin.empty())
        found[pack->archetypes.origin] = problems_in_archetypes(pack);
    for (const AssetFiles* files : {&pack->themes, &pack->rigs}) {
        for (const auto& entry : *files) found.try_emplace(entry.second.origin);
    }
    for (const Problem& problem : problems_in_art(*pack)) found[problem.file].push_back(problem);
    return found;
}

Problems problems_in_campaign(const Campaign& campaign) {
    Problems problems = campaign.warnings;
    const Campaign::Totals all = campaign.totals({});
    for (std::size_t i = 0; i < campaign.remixes.size(); ++i) {
        const Treasure& needs = campaign.remix_needs[i];
        if (needs.coins <= all.coins && needs.relics <= all.relics) continue;
        problems.push_back({Problem::Severity::Warning, campaign_file_in(campaign.folder),
                            "remixes[" + std::to_string(i) + "]",
                            "it never opens: the levels hold " + std::to_string(all.coins) +
                                " coins and " + std::to_string(all.relics) + " relics"});
    }
    return problems;
}

Json problem_json(const Problem& problem) {
    Json entry{{"file", problem.file},
               {"place", problem.place},
               {"severity", is_error(problem) ? "error" : "warning"},
               {"message", problem.message}};
    if (problem.line > 0) entry["line"] = problem.line;
    return entry;
}

class Checker {
public:
    explicit Checker(bool as_json) : as_json_(as_json) {}

    void check(const fs::path& path) {
        told_.clear();
        try {
            if (const fs::path pack = pack_named_by(path); !pack.empty()) return check_pack(pack);
            if (!check_if_asset(path)) tell(path, problems_in_level(path, loader_));
        } catch (const BadFile& bad) {
            tell(path, bad.problems());
        }
    }

    /// Returns the exit status.
    int finish() const {
        if (as_json_) std::cout << tidy_json(all_);
        return failed_ ? 1 : 0;
    }

private:
    void check_pack(const fs::path& folder) {
        std::optional<Campaign> campaign;
        try {
            campaign = Campaign::load(folder);
            tell(campaign_file_in(folder), problems_in_campaign(*campaign));
        } catch (const BadFile& bad) {
            tell(folder, bad.problems());
        }
        for (const auto& [file, problems] : problems_in_own_assets(read_pack_assets(folder)))
            tell(file, problems);
        if (!campaign) return;
        for (std::size_t i = 0; const LevelCard& card : campaign->all_cards())
            tell(card.file, problems_in_level(card.file, loader_, i++ < campaign->levels.size()));
    }

    /// Whether it is a pack's archetypes, or one of its themes or rigs.
    bool check_if_asset(const fs::path& path) {
        const fs::path pack = pack_folder_of(path);
        std::error_code missing;
        const fs::path folder = absolute(path, missing).parent_path();
        const auto holds_it = [&](const fs::path& place) {
            return same_file(place, path) || same_file(place, folder);
        };
        if (std::ranges::none_of(pack_asset_paths(pack), holds_it)) return false;
        for (const auto& [file, problems] : problems_in_own_assets(read_pack_assets(pack))) {
            if (!same_file(file, path)) continue;
            tell(path, problems);
            return true;
        }
        return false;
    }

    /// A fault that several levels of a pack share is told once.
    void tell(const fs::path& file, const Problems& problems) {
        const std::set<std::string> told_before = told_;
        for (const Problem& problem : problems) {
            std::error_code missing;
            Problem by_any_path = problem;
            by_any_path.file = fs::weakly_canonical(problem.file, missing);
            if (told_before.contains(by_any_path.text())) continue;
            told_.insert(by_any_path.text());
            failed_ = failed_ || is_error(problem);
            all_.push_back(problem_json(problem));
            if (!as_json_) std::cerr << problem.text() << '\n';
        }
        if (problems.empty() && !as_json_) std::cout << file.string() << ": ok\n";
    }

    bool as_json_;
    bool failed_ = false;
    Json all_ = Json::array();
    std::set<std::string> told_;
    LevelLoader loader_;
};

}  // namespace

int check_levels(const std::vector<std::string>& files, bool as_json) {
    Checker checker(as_json);
    for (const std::string& file : files) checker.check(file);
    return checker.finish();
}

}  // namespace ledgehound
