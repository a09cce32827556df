// The commands for those who write levels by hand: `new` and `check`.
#include <nlohmann/json.hpp>

#include <iostream>

#include "analysis/advice.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/meter.hpp"
#include "level/data_files.hpp"
#include "level/level_reader.hpp"
#include "level/level_writer.hpp"
#include "level/spelling.hpp"
#include "view/scene/art/rig.hpp"
#include "view/scene/art/theme.hpp"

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

Problems problems_in(const std::string& file) {
    try {
        Document document{std::filesystem::path(file)};
        const auto stage = std::make_shared<Stage>(read_level(document, shipped_cast()));
        check_art(document.root()["theme"], "theme", theme_names());
        for (const auto& archetype : document.root()["archetypes"].members()) {
            check_art(archetype.second["look"], "look", rig_names());
        }
        Meter meter;
        meter.begin("checking what can be reached");
        for (const Advice& advice : advise(stage)) {
            document.report(Problem::Severity::Warning, advice.place, advice.message);
        }
        return document.finish();
    } catch (const BadFile& bad) {
        return bad.problems();
    }
}

Json json_of(const Problem& problem) {
    return {{"file", problem.file},
            {"place", problem.place},
            {"severity", is_error(problem) ? "error" : "warning"},
            {"message", problem.message}};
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
