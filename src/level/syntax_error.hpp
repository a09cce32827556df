#pragma once

#include <string_view>

#include "level/problem.hpp"

namespace ledgehound {

/// The parser's `complaint`, made after `offset` bytes of `text`, in plainer words, with its line,
/// its column and any likely cause.
Problem syntax_error(const std::string& file, std::string_view text, std::size_t offset,
                     std::string_view complaint);

}  // namespace ledgehound
