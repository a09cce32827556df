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
    return file + ": " + (place.empty() ? "" : place + ": ") +
           (severity == Severity::Error ? "error: " : "warning: ") + message;
}

BadFile::BadFile(Problems problems)
    : std::runtime_error(joined(problems)), problems_(std::move(problems)) {}

}  // namespace ledgehound
