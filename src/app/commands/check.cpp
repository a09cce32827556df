#include <iostream>

#include "app/commands/commands.hpp"
#include "level/data_files.hpp"
#include "level/level_reader.hpp"
#include "sim/advice.hpp"

namespace ledgehound {
namespace {

Problems problems_in(const std::string& file) {
    try {
        Document document{std::filesystem::path(file)};
        const auto stage = std::make_shared<Stage>(read_level(document, shipped_cast()));
        for (const Advice& advice : advise(stage)) {
            document.report(Problem::Severity::Warning, advice.place, advice.message);
        }
        return document.finish();
    } catch (const BadFile& bad) {
        return bad.problems();
    }
}

}  // namespace

int check_levels(const std::vector<std::string>& files) {
    int status = 0;
    for (const std::string& file : files) {
        const Problems problems = problems_in(file);
        for (const Problem& problem : problems) {
            std::cerr << problem.text() << '\n';
            if (problem.severity == Problem::Severity::Error) status = 1;
        }
        if (problems.empty()) std::cout << file << ": ok\n";
    }
    return status;
}

}  // namespace ledgehound
