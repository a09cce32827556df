#pragma once

#include "level/document.hpp"
#include "level/level.hpp"

namespace ledgehound {

/// Reads a level, whose archetypes extend `shipped`. Throws `BadFile` with every error found.
/// Warnings stay in the document, where `finish` returns them.
Level read_level(Document& document, const Cast& shipped);

/// The same from a file, with any warnings logged.
Level load_level(const std::filesystem::path& file, const Cast& shipped);

}  // namespace ledgehound
