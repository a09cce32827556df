#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ledgehound {

constexpr char lower_letter(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// ASCII letters in lower case; other scripts are left alone. Names match in any letter case.
std::string lower_case(std::string_view text);

/// All of `text`, or about its first `bytes` and "...". No UTF-8 character is split.
std::string cut_short(std::string_view text, std::size_t bytes);

/// `text` in quotes, cut short and with control characters replaced, fit for a one-line message.
std::string in_quotes(std::string_view text);

/// The one of `known` that `name` is likely a slip for. Empty if none is close.
std::string_view nearest_name(std::string_view name, std::span<const std::string_view> known);

/// `did you mean "grunt"?` when one of `known` is close to `name`, else `expected one of: ...`.
std::string suggestion(std::string_view name, std::span<const std::string_view> known);

}  // namespace ledgehound
