// The commands for those who write levels by hand: `new` and `check`.
#include <nlohmann/json.hpp>

#include <iostream>
#include <set>

#include "analysis/advice.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/meter.hpp"
#include "level/data_files.hpp"
#include "level/level_reader.hpp"
#include "level/level_writer.hpp"
#include "level/spelling.hpp"
#include "view/audio/sources.hpp"
#include "view/scene/art/rig.hpp"
#include "view/scene/art/theme.hpp"
#include "view/scene/scenery.hpp"

namespace ledgehound {
namespace {

using Json = nlohmann::ordered_json;

bool is_error(const Problem& problem) {
    return problem.severity == Problem::Severity::Error;
}

void check_art(const Node& node, const std::string& what, const std::vector<std::string>& names) {
    const std::string name = lower_case(node.text());
    const std::vector<std::string_view> known(names.begin(), names.end());
    if (name.empty() || std::ranges::count(known, name) > 0) return;
    node.warn("unknown " + what + " " + in_quotes(name) + "; " + suggestion(name, known));
}

/// The faults in the files that the level is drawn and heard from, each under its own file's name.
/// The game cannot go on without its art, but can without sound.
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
    const auto known = [](const std::string& name, const std::vector<std::string>& names) {
        // An unknown name has had its warning, and stands for the default.
        return std::ranges::count(names, lower_case(name)) > 0 ? lower_case(name) : "";
    };
    std::set<std::string> looks;
    const auto appears = [&](const std::string& archetype) {
        looks.insert(known(level.cast.at(archetype).look, rig_names()));
    };
    appears(level.player.archetype);
    for (const Spawn& enemy : level.enemies) appears(enemy.archetype);
    if (level.arena) std::ranges::for_each(level.arena->roster, appears);

    read(Problem::Severity::Error, [&] { theme_named(known(level.theme, theme_names())); });
    for (const std::string& look : looks) read(Problem::Severity::Error, [&] { rig_named(look); });
    read(Problem::Severity::Warning, [] { const audio::Library sounds(data_folder() / "assets"); });
    return problems;
}

void check_scenery(const Node& list, const Level& level) {
    const bool known = std::ranges::count(theme_names(), lower_case(level.theme)) > 0;
    std::vector<std::string> names;
    try {
        names = scenery_names(theme_named(known ? level.theme : ""));
    } catch (const BadFile&) {
        return;  // `problems_in_assets` reports it.
    }
    for (const Node& item : list.items()) check_art(item["name"], "scenery", names);
}

Problems problems_in(const std::string& file) {
    try {
        Document document{std::filesystem::path(file)};
        const auto stage = std::make_shared<Stage>(read_level(document, shipped_cast()));
        check_art(document.root()["theme"], "theme", theme_names());
        for (const auto& archetype : document.root()["archetypes"].members()) {
            check_art(archetype.second["look"], "look", rig_names());
        }
        check_scenery(document.root()["scenery"], stage->level());
        Meter meter;
        meter.begin("checking what can be reached");
        for (const Advice& advice : advise(stage)) {
            document.report(Problem::Severity::Warning, advice.place, advice.message);
        }
        Problems problems = document.finish();
        std::ranges::move(problems_in_assets(stage->level()), std::back_inserter(problems));
        return problems;
    } catch (const BadFile& bad) {
        return bad.problems();
    }
}

Json json_of(const Problem& problem) {
    Json entry{{"file", problem.file},
               {"place", problem.place},
               {"severity", is_error(problem) ? "error" : "warning"},
               {"message", problem.message}};
    if (problem.line > 0) entry["line"] = problem.line;
    return entry;
}

}  // namespace

int check_levels(const std::vector<std::string>& files, bool as_json) {
    bool failed = false;
    Json all = Json::array();
    for (const std::string& file : files) {
        const Problems problems = problems_in(file);
        failed = failed || std::ranges::any_of(problems, is_error);
        for (const Problem& problem : problems) {
            all.push_back(json_of(problem));
            if (!as_json) std::cerr << problem.text() << '\n';
        }
        if (problems.empty() && !as_json) std::cout << file << ": ok\n";
    }
    if (as_json) std::cout << tidy_json(all);
    return failed ? 1 : 0;
}

int new_level(const std::string& file) {
    create_level(file);
    std::cout << "Made " << file << ". While `ledgehound play` runs it, each save shows at once.\n";
    return 0;
}

}  // namespace ledgehound
