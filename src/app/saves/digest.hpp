#pragma once

#include <string>

namespace ledgehound {

struct LevelSource;

/// Sixteen hexadecimal digits of SHA-256. Saved files hold them, so they must never change.
std::string digest_of(std::string_view bytes);

/// A digest of all in a level's text that a record depends on. Layout, comments, letter case, the
/// order of keys, `$` keys, the name, the theme, hints, props, scenery, tints and par make no
/// difference. A digest of those archetypes of its pack that it may use follows, if there are any.
/// Empty unless it is JSON.
std::string fingerprint_of(const LevelSource& source);
/// The part of a fingerprint that comes from the level's own text.
std::string layout_of(const std::string& fingerprint);

}  // namespace ledgehound
