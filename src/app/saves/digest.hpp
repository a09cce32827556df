#pragma once

#include <string>

namespace ledgehound {

/// Sixteen hexadecimal digits of SHA-256. Saved files hold them, so they must never change.
std::string digest_of(std::string_view bytes);

/// A digest of all in a level's text that a record depends on. Layout, comments, letter case, the
/// order of keys, `$` keys, the name, the theme, hints, props, scenery and par make no difference.
/// Empty unless it is JSON.
std::string level_fingerprint(std::string_view text);

}  // namespace ledgehound
