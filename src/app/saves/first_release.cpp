#include "app/saves/first_release.hpp"

#include <array>
#include <string_view>

namespace ledgehound {
namespace {

/// With their fingerprints: the campaign in its order, and then the arena.
constexpr auto kFirstReleaseLevels = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"01-gatehouse", "581d923d695dd312"},
    {"02-kennels", "6aa5de20e03faa47"},
    {"03-broken-wall", "108dd6011174c524"},
    {"04-drawbridge", "5c986e853c68a64b"},
    {"05-ossuary", "1e0987895f9ee7ac"},
    {"06-wraiths", "8a0804349dbd774c"},
    {"07-tower", "12467e4ea113a9b8"},
    {"08-lifts", "6d44034dbebd728c"},
    {"09-warden", "71874255669aafc3"},
    {"arena", "4a14010245195b2d"},
});

}  // namespace

std::string first_release_fingerprint(const std::string& level) {
    for (const auto& [name, fingerprint] : kFirstReleaseLevels) {
        if (name == level) return std::string(fingerprint);
    }
    return "";
}

std::string first_release_opener(const std::string& level) {
    for (std::size_t i = 1; i + 1 < kFirstReleaseLevels.size(); ++i) {
        if (kFirstReleaseLevels[i].first == level)
            return std::string(kFirstReleaseLevels[i - 1].first);
    }
    return "";
}

}  // namespace ledgehound
