#pragma once

#include <string>

namespace ledgehound {

/// Sixteen hexadecimal digits of SHA-256. Saved files hold them, so they must never change.
std::string digest_of(std::string_view bytes);

/// A digest of all that affects play in a level's text. Layout, comments, letter case, the order of
/// keys, `$` keys, the name, the theme and hints make no difference. Empty unless it is JSON.
std::string level_fingerprint(std::string_view text);

}  // namespace ledgehound
