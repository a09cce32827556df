#include "level/problem_lines.hpp"

#include <unordered_map>
#include <utility>

#include "level/json_walker.hpp"
#include "level/limits.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

/// As a path spells it.
std::string step_text(const JsonPath& at) {
    if (const auto* index = std::get_if<std::size_t>(&at.back()))
        return "[" + std::to_string(*index) + "]";
    return (at.size() > 1 ? "." : "") + std::get<std::string>(at.back());
}

/// Each start of `place` that may be the path of a value, the shortest first. Paths are matched as
/// text and never split into steps, since a key may hold a dot.
std::vector<std::string> ways_to(const std::string& place) {
    std::vector<std::string> ways;
    for (std::size_t end = 0;
         end < place.size() && ways.size() < std::size_t{2} * limits::kNesting;) {
        end = place.find_first_of(".[", end + 1);
        ways.push_back(lower_case(place.substr(0, end)));
    }
    return ways;
}

}  // namespace

int line_ends(std::string_view text, std::size_t begin, std::size_t end) {
    int count = 0;
    for (std::size_t i = begin; i < std::min(end, text.size()); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && text.substr(i + 1, 1) != "\n")) ++count;
    }
    return count;
}

void find_lines(std::string_view text, Problems& problems) {
    std::unordered_map<std::string, int> lines;
    for (const Problem& problem : problems) {
        for (const std::string& way : ways_to(problem.place)) lines[way] = 0;
    }
    if (lines.empty()) return;

    std::string path;
    std::vector<std::size_t> lengths{0};  // Of the path at each depth that leads to a problem.
    int line = 1;
    std::size_t counted = 0;
    walk_json(text, [&](const JsonPath& at, JsonSide side, std::size_t offset) {
        if (side != JsonSide::Before || at.empty() || at.size() > lengths.size()) return;
        lengths.resize(at.size());
        path.resize(lengths.back());
        path += step_text(at);
        const auto found = lines.find(path);
        if (found == lines.end()) return;
        line += line_ends(text, std::exchange(counted, offset), offset);
        found->second = line;  // Of duplicate keys, the last is the one in the way.
        lengths.push_back(path.size());
    });
    for (Problem& problem : problems) {
        for (const std::string& way : ways_to(problem.place)) {
            if (lines[way] > 0) problem.line = lines[way];
        }
    }
}

}  // namespace ledgehound
