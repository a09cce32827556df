#include "level/document.hpp"

#include <nlohmann/json.hpp>

#include <cstring>
#include <fstream>

#include "level/problem_lines.hpp"

namespace ledgehound {

std::string read_file(const std::filesystem::path& file) {
    const auto refuse = [&](const std::string& message) {
        throw BadFile({{.file = file, .message = message}});
    };
    std::error_code unknown;  // As for a pipe.
    std::size_t size = file_size(file, unknown);
    if (unknown) size = 0;
    std::string text;
    text.reserve(std::min(size, limits::kFileBytes));
    std::ifstream stream(file, std::ios::binary);
    for (std::array<char, 1 << 16> chunk{}; stream && size <= limits::kFileBytes;) {
        stream.read(chunk.data(), chunk.size());
        size = text.append(chunk.data(), stream.gcount()).size();
    }
    if (size > limits::kFileBytes) refuse("the file is over the limit of 64 MB");
    if (!stream.eof()) refuse(std::string("cannot read it: ") + std::strerror(errno));
    return text;
}

Document::Document(const std::filesystem::path& file, std::size_t most_items)
    : text_(read_file(file)), name_(file), tree_(text_, name_, most_items) {
    report_duplicate_keys();
}

Document::Document(std::string_view text, std::string name, std::size_t most_items)
    : name_(std::move(name)), tree_(text, name_, most_items) {
    text_ = text;
    report_duplicate_keys();
}

void Document::report_duplicate_keys() {
    for (const Problem& duplicate : tree_.duplicate_keys())
        report(duplicate.severity, duplicate.place, duplicate.message);
}

nlohmann::ordered_json Document::to_json() const {
    throw_errors();
    return tree_.to_json(tree_.root());
}

void Document::report(Problem::Severity severity, const std::string& place,
                      const std::string& message) {
    const std::size_t count = ++(severity == Problem::Severity::Error ? errors_ : warnings_);
    if (count <= limits::kProblems) problems_.push_back({severity, name_, place, message});
    if (count == limits::kProblems + 1)
        problems_.push_back({severity, name_, "", "more are not shown"});
}

bool Document::full_of(Problem::Severity severity) const {
    return (severity == Problem::Severity::Error ? errors_ : warnings_) > limits::kProblems;
}

void Document::throw_errors() const {
    if (has_errors()) finish();
}

Problems Document::finish() const {
    Problems problems = problems_;
    if (gives_lines_) find_lines(text_, problems);
    if (has_errors()) throw BadFile(problems);
    return problems;
}

}  // namespace ledgehound
