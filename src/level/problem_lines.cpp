#include "level/problem_lines.hpp"

#include "level/json_walker.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

/// A problem whose path leads through the value that is being walked.
struct PathMatch {
    std::size_t problem;
    std::string_view rest;  ///< Of its path.
};

/// As a path spells it.
std::string step_text(const JsonPath& at) {
    if (const auto* index = std::get_if<std::size_t>(&at.back()))
        return "[" + std::to_string(*index) + "]";
    return (at.size() > 1 ? "." : "") + std::get<std::string>(at.back());
}

/// Paths are matched as text and never split, since a key may hold a dot.
std::vector<PathMatch> going_on(const std::vector<PathMatch>& matches, const std::string& step) {
    std::vector<PathMatch> left;
    for (const PathMatch& match : matches) {
        if (!match.rest.starts_with(step)) continue;
        const std::string_view rest = match.rest.substr(step.size());
        if (rest.empty() || rest[0] == '.' || rest[0] == '[') left.push_back({match.problem, rest});
    }
    return left;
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
    std::vector<std::string> paths(problems.size());
    std::vector<std::size_t> unmatched(problems.size());
    std::vector<std::vector<PathMatch>> by_depth(1);
    for (std::size_t i = 0; i < problems.size(); ++i) {
        paths[i] = lower_case(problems[i].place);
        unmatched[i] = paths[i].size();
        if (!paths[i].empty()) by_depth[0].push_back({i, paths[i]});
    }
    if (by_depth[0].empty()) return;

    int line = 1;
    std::size_t counted = 0;
    walk_json(text, [&](const JsonPath& at, JsonSide side, std::size_t offset) {
        if (side != JsonSide::Before || at.empty() || at.size() > by_depth.size()) return;
        by_depth.resize(at.size());
        std::vector<PathMatch> matches = going_on(by_depth.back(), step_text(at));
        if (matches.empty()) return;
        line += line_ends(text, counted, offset);
        counted = offset;
        for (const PathMatch& match : matches) {
            // Of duplicate keys, the last is the one in the way.
            if (match.rest.size() > unmatched[match.problem]) continue;
            unmatched[match.problem] = match.rest.size();
            problems[match.problem].line = line;
        }
        by_depth.push_back(std::move(matches));
    });
}

}  // namespace ledgehound
