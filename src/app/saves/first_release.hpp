#pragma once

#include <string>

// What the records of version 0.1.0 leave unsaid about its campaign.
namespace ledgehound {

/// Empty for a level that it did not have.
std::string first_release_fingerprint(const std::string& level);
/// The level whose finish opened this one there. Empty if none did.
std::string first_release_opener(const std::string& level);

}  // namespace ledgehound
