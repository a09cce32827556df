#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace ledgehound {

/// Where a value is in a file: keys in lower case, and places in lists.
using JsonStep = std::variant<std::string, std::size_t>;
using JsonPath = std::vector<JsonStep>;

/// Before a value or its key, at the bracket that closes it, or just after it.
enum class JsonSide { Before, Closing, After };

using OnJsonPlace = std::function<void(const JsonPath&, JsonSide, std::size_t offset)>;
using OnJsonComment = std::function<void(std::size_t begin, std::size_t end)>;

/// Tells where in `text` each value and each comment is, which the library's parser does not.
/// The text must be well-formed.
void walk_json(std::string_view text, const OnJsonPlace& on_place,
               const OnJsonComment& on_comment = {});

}  // namespace ledgehound
