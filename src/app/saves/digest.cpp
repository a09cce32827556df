#include "app/saves/digest.hpp"

#include <openssl/sha.h>
#include <nlohmann/json.hpp>

#include "level/document.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

nlohmann::json canonical_json(const nlohmann::json& value) {
    if (value.is_number()) return value.get<double>() + 0.0;  // The sum turns -0 into 0.
    if (value.is_string()) return lower_case(value.get_ref<const std::string&>());
    if (value.is_primitive()) return value;
    nlohmann::json result(value.type());
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (value.is_array()) {
            result.push_back(canonical_json(*item));
        } else if (!item->is_null() && !item.key().starts_with('$')) {
            result[lower_case(item.key())] = canonical_json(*item);
        }
    }
    return result;
}

}  // namespace

std::string digest_of(std::string_view bytes) {
    constexpr std::size_t kBytesKept = 8;
    std::array<unsigned char, SHA256_DIGEST_LENGTH> hash{};
    SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), hash.data());
    std::string digits;
    for (std::size_t i = 0; i < kBytesKept; ++i) {
        for (const int shift : {4, 0}) digits += "0123456789abcdef"[hash[i] >> shift & 15];
    }
    return digits;
}

std::string level_fingerprint(std::string_view text) {
    try {
        const Document well_formed_and_shallow(text, "");
    } catch (const BadFile&) {
        return "";
    }
    nlohmann::json level = canonical_json(
        nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true));
    if (!level.is_object()) return "";
    for (const char* key : {"version", "name", "theme", "hints", "props", "scenery", "par"})
        level.erase(key);
    // CBOR holds a number's bits, where the digits chosen for it might change with the library.
    std::string bytes;
    nlohmann::json::to_cbor(level, bytes);
    return digest_of(bytes);
}

}  // namespace ledgehound
