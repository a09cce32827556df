#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "level/problem.hpp"

namespace ledgehound {

/// The values of a JSON text, for reading only. Each takes 8 bytes besides its text, a tenth of
/// what the library's own tree takes for a short list or an object.
class JsonTree {
public:
    using Id = std::uint32_t;
    enum class Kind : std::uint32_t { Null, Flag, Number, Text, List, Object };

    /// Throws `BadFile`, naming `file`, as soon as it meets a syntax error, nesting past the limit,
    /// or a list of over `most_items`.
    JsonTree(std::string_view text, const std::string& file, std::size_t most_items);

    Id root() const { return static_cast<Id>(values_.size() - 1); }
    Kind kind(Id value) const { return values_[value].kind; }
    /// Of a list or an object.
    std::size_t size(Id parent) const { return values_[parent].size; }
    /// Of any other value: text without its quotes, and the rest as JSON has it.
    std::string_view text(Id value) const { return text(values_[value]); }
    double number(Id value) const;

    /// An object's are in the order of their keys in lower case. Of duplicates it has the last.
    Id child(Id parent, std::size_t index) const;
    /// Of an object's child.
    std::string_view key(Id member) const { return text(member - 1); }
    /// In any letter case.
    std::optional<Id> find(Id object, std::string_view key) const;
    /// Such as "enemies[2].at". Empty for the root.
    std::string path(Id value) const;

    /// The first of them, as many as a document shows and one more.
    const Problems& duplicate_keys() const { return duplicate_keys_; }

    /// To be changed and written out. Keys are in the file's order.
    nlohmann::ordered_json to_json(Id value) const;

private:
    class Builder;

    struct Value {
        Kind kind : 3;
        std::uint32_t size : 29;  ///< Bytes of text, or children.
        std::uint32_t at;         ///< In `texts_`, or for one with children, in `families_`.
    };
    /// Children lie side by side in `values_`, an object's each after its key.
    struct Family {
        Id first;
        Id parent;
    };

    std::string_view text(Value value) const { return {texts_.data() + value.at, value.size}; }

    // Deques, since a vector that grows holds everything twice for a moment.
    std::deque<Value> values_;
    std::deque<Family> families_;  ///< In the order of `first`.
    std::string texts_;            ///< In the file's order.
    Problems duplicate_keys_;
};

/// `path`, and then a key, which is cut short if it is very long.
std::string path_to_key(const std::string& path, std::string_view key);

}  // namespace ledgehound
