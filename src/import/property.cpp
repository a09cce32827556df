#include "import/property.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "level/limits.hpp"
#include "level/spelling.hpp"

namespace ledgehound::importing {
namespace {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kBlank = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kBlank), text.size()));
    return text.substr(0, text.find_last_not_of(kBlank) + 1);
}

/// The parts between any of `marks` that are not blank, or the first `most` of them.
std::vector<std::string_view> split(std::string_view text, std::string_view marks,
                                    std::size_t most = SIZE_MAX) {
    std::vector<std::string_view> parts;
    while (!text.empty() && parts.size() < most) {
        const std::size_t end = std::min(text.find_first_of(marks), text.size());
        if (const std::string_view part = trimmed(text.substr(0, end)); !part.empty()) {
            parts.push_back(part);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

}  // namespace

std::string Property::key() const {
    return key_of(std::string_view(name).substr(name.rfind('.') + 1));
}

const std::string& Property::value() const {
    static const std::string nothing;
    return values.empty() ? nothing : values.front();
}

bool Property::is_set() const {
    return flag_in(value()).value_or(true) && number_in(value()).value_or(1) != 0 &&
           (value().size() != 4 || lower_case(value()) != "none");
}

Properties followed_by(Properties own, const Properties& inherited) {
    if (inherited.empty()) return own;
    std::set<std::string_view> names;
    for (const Property* property : own) names.insert(property->name);
    std::ranges::copy_if(inherited, std::back_inserter(own),
                         [&](const Property* property) { return !names.contains(property->name); });
    return own;
}

std::string key_of(std::string_view name) {
    std::string key = lower_case(name);
    std::erase_if(key, [](char c) {
        return (c & 0x80) == 0 && (c < 'a' || c > 'z') && (c < '0' || c > '9');
    });
    return key;
}

bool is_among(std::string_view word, std::string_view list) {
    return !word.empty() && word.size() < list.size() &&
           list.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

std::optional<bool> flag_in(std::string_view text) {
    const std::string word = lower_case(trimmed(text).substr(0, 6));
    if (word == "true" || word == "yes") return true;
    if (word == "false" || word == "no") return false;
    return {};
}

std::optional<double> number_in(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    double number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc{} || stop != end || !std::isfinite(number)) return {};
    return number;
}

std::vector<double> numbers_in(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view part : split(text, " \t\r\n,;_[]()", 2 * (limits::kCorners + 1))) {
        const auto number = number_in(part);
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

std::vector<std::string> names_in(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ",;\n[]\"");
    return {parts.begin(), parts.end()};
}

}  // namespace ledgehound::importing
