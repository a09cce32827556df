#include "level/syntax_error.hpp"

#include <algorithm>

#include "level/problem_lines.hpp"

namespace ledgehound {
namespace {

/// The library's text is "[its id] its own idea of the place - what is wrong; last read: ...".
std::string_view what_is_wrong(std::string_view complaint) {
    constexpr std::size_t kLongest = 200;
    const std::size_t dash = complaint.find(" - ");
    complaint.remove_prefix(dash == std::string_view::npos ? complaint.find("] ") + 2 : dash + 3);
    complaint = complaint.substr(0, std::min(complaint.find("; last read"), kLongest));
    return complaint.substr(0, complaint.find_last_not_of(' ') + 1);
}

std::string likely_cause(std::string_view text, std::string_view before, std::string_view wrong) {
    constexpr std::string_view kBlank = " \t\r\n";
    if (text.find_first_not_of(kBlank) == std::string_view::npos) return " (it is empty)";
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        return " (it is UTF-16; save it as UTF-8)";
    if (wrong == "invalid literal")
        return "; expected a number, text in \"quotes\", true, false or null";
    const bool closes = wrong.starts_with("unexpected ']'") || wrong.starts_with("unexpected '}'");
    const bool after_comma = before.substr(0, before.find_last_not_of(kBlank) + 1).ends_with(',');
    return closes && after_comma ? " (remove the comma before it)" : "";
}

}  // namespace

Problem syntax_error(const std::string& file, std::string_view text, std::size_t offset,
                     std::string_view complaint) {
    const std::string_view before = text.substr(0, offset > 0 ? offset - 1 : 0);
    const int line = 1 + line_ends(before, 0, before.size());
    const auto column = 1 + std::ranges::count_if(before.substr(before.find_last_of("\r\n") + 1),
                                                  [](char c) { return (c & 0xC0) != 0x80; });
    const std::string_view wrong = what_is_wrong(complaint);
    return {.file = file,
            .place = "line " + std::to_string(line) + ", column " + std::to_string(column),
            .message = "not valid JSON in UTF-8: " + std::string(wrong) +
                       likely_cause(text, before, wrong),
            .line = line};
}

}  // namespace ledgehound
