#include "level/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace ledgehound {
namespace {

constexpr std::size_t kLongestQuote = 60;
constexpr std::size_t kMostListed = 40;
constexpr std::size_t kMostCompared = 2'000;

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replace = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replace, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = lower_letter(c);
    return lower;
}

std::string cut_short(std::string_view text, std::size_t bytes) {
    std::size_t end = std::min(text.size(), bytes);
    while (end < text.size() && (text[end] & 0xC0) == 0x80) ++end;
    return std::string(text.substr(0, end)) + (end < text.size() ? "..." : "");
}

std::string in_quotes(std::string_view text) {
    std::string shown = cut_short(text, kLongestQuote);
    std::ranges::replace_if(
        shown, [](unsigned char c) { return c < ' '; }, '?');
    return '"' + shown + '"';
}

std::string_view nearest_name(std::string_view name, std::span<const std::string_view> known) {
    const std::string wanted = lower_case(name.substr(0, kLongestQuote));
    std::size_t least = std::max<std::size_t>(2, wanted.size() / 3) + 1;
    std::string_view closest;
    for (const std::string_view candidate : known.first(std::min(known.size(), kMostCompared))) {
        const std::size_t edits = edit_distance(wanted, candidate.substr(0, kLongestQuote));
        if (edits < least) {
            least = edits;
            closest = candidate;
        }
    }
    return closest;
}

std::string suggestion(std::string_view name, std::span<const std::string_view> known) {
    const std::string_view closest = nearest_name(name, known);
    if (!closest.empty()) return "did you mean " + in_quotes(closest) + "?";
    if (known.empty()) return "there is none to choose from";

    std::string list;
    for (const std::string_view candidate : known.first(std::min(known.size(), kMostListed))) {
        list += (list.empty() ? "" : ", ") + cut_short(candidate, kLongestQuote);
    }
    return "expected one of: " + list + (known.size() > kMostListed ? ", ..." : "");
}

}  // namespace ledgehound
