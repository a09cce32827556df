#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

// Writing JSON. A path or a comment need not be UTF-8, so any byte that is not becomes U+FFFD.
namespace ledgehound {

/// All on one line, or with each value on its own line and `indent` spaces to a level.
std::string json_text(const nlohmann::ordered_json& value, int indent = -1);

/// `text` in JSON's quotes.
std::string json_string(std::string_view text);

/// As a JSON file would give it back.
std::string as_utf8(std::string_view text);

}  // namespace ledgehound
