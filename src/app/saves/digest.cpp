#include "app/saves/digest.hpp"

#include <openssl/sha.h>
#include <nlohmann/json.hpp>

#include "level/json_tree.hpp"
#include "level/limits.hpp"
#include "level/spelling.hpp"
#include "replay/recording.hpp"

namespace ledgehound {
namespace {

nlohmann::json canonical_json(const JsonTree& tree, JsonTree::Id value) {
    using Kind = JsonTree::Kind;
    const Kind kind = tree.kind(value);
    if (kind == Kind::Null) return nullptr;
    if (kind == Kind::Flag) return tree.text(value) == "true";
    if (kind == Kind::Number) return tree.number(value) + 0.0;  // The sum turns -0 into 0.
    if (kind == Kind::Text) return lower_case(tree.text(value));
    nlohmann::json result = kind == Kind::List ? nlohmann::json::array() : nlohmann::json::object();
    for (std::size_t i = 0; i < tree.size(value); ++i) {
        const JsonTree::Id child = tree.child(value, i);
        if (kind == Kind::List) {
            result.push_back(canonical_json(tree, child));
            continue;
        }
        const std::string key = lower_case(tree.key(child));
        const bool is_tint = key == "tint" && tree.kind(child) == Kind::Text;
        if (tree.kind(child) != Kind::Null && !key.starts_with('$') && !is_tint)
            result[key] = canonical_json(tree, child);
    }
    return result;
}

/// Null unless it is JSON.
nlohmann::json parse_canonical(std::string_view text) {
    try {
        const JsonTree tree(text, "", limits::kLongestList);
        return canonical_json(tree, tree.root());
    } catch (const BadFile&) {
        return {};
    }
}

std::string digest_of_json(const nlohmann::json& value) {
    // CBOR holds a number's bits, where the digits chosen for it might change with the library.
    std::string bytes;
    nlohmann::json::to_cbor(value, bytes);
    return digest_of(bytes);
}

nlohmann::json parts_played(std::string_view text) {
    nlohmann::json level = parse_canonical(text);
    if (!level.is_object()) return {};
    for (const char* key : {"version", "name", "theme", "hints", "props", "scenery", "par"})
        level.erase(key);
    return level;
}

/// Every key and text in it, among which are all the archetypes that it names.
void list_words(const nlohmann::json& value, std::vector<std::string>& words) {
    if (value.is_string()) words.push_back(value);
    if (value.is_primitive()) return;
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (value.is_object()) words.push_back(item.key());
        list_words(*item, words);
    }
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

std::string fingerprint_of(const LevelSource& source) {
    const nlohmann::json level = parts_played(source.level);
    if (level.is_null()) return "";
    const nlohmann::json file = parse_canonical(source.pack ? source.pack->archetypes.text : "{}");
    if (!file.contains("archetypes")) return digest_of_json(level);
    const nlohmann::json& defined = file["archetypes"];
    nlohmann::json used;
    std::vector<std::string> words{"hero", "grunt"};  // A level has these without naming them.
    list_words(level, words);
    while (!words.empty()) {
        const std::string name = std::move(words.back());
        words.pop_back();
        if (!defined.contains(name) || used.contains(name) || !defined[name].is_object()) continue;
        nlohmann::json archetype = defined[name];
        archetype.erase("look");
        list_words(archetype, words);
        if (!archetype.empty()) used[name] = std::move(archetype);
    }
    return digest_of_json(level) + (used.empty() ? "" : "-" + digest_of_json(used));
}

std::string layout_of(const std::string& fingerprint) {
    return fingerprint.substr(0, fingerprint.find('-'));
}

}  // namespace ledgehound
