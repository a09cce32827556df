#pragma once

#include <string_view>

#include "level/problem.hpp"

namespace ledgehound {

/// Gives each problem the line of the well-formed JSON `text` that its path is on. For a value
/// that is missing, that is where the object that lacks it begins.
void find_lines(std::string_view text, Problems& problems);

/// How many lines end in `text` from `begin` up to `end`, with LF, CRLF or CR alone.
int line_ends(std::string_view text, std::size_t begin, std::size_t end);

}  // namespace ledgehound
