#include "level/problem.hpp"

namespace ledgehound {
namespace {

std::string joined(const Problems& problems) {
    std::string lines;
    for (const Problem& problem : problems) lines += (lines.empty() ? "" : "\n") + problem.text();
    return lines;
}

}  // namespace

std::string Problem::text() const {
    const std::string on_line = "line " + std::to_string(line);
    const bool adds_line = line > 0 && !place.starts_with(on_line + ",");
    return file + ": " + (place.empty() ? "" : place + ": ") +
           (severity == Severity::Error ? "error: " : "warning: ") + message +
           (adds_line ? " (" + on_line + ")" : "");
}

BadFile::BadFile(Problems problems)
    : std::runtime_error(joined(problems)), problems_(std::move(problems)) {}

}  // namespace ledgehound
