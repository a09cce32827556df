#pragma once

#include <string_view>

namespace ledgehound {

/// Gives `text` to the target "level", "tiled", "tmx" or "ldtk", and says whether it was accepted.
/// Anything but acceptance or a clean refusal is a fault, and throws or crashes.
bool fuzz(std::string_view target, std::string_view text);

}  // namespace ledgehound
