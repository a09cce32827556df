#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/box.hpp"

namespace ledgehound::importing {

/// A custom property in Tiled, or a field in LDtk. Older files give every value as text, so that
/// is how all are kept.
struct Property {
    std::string name;                 ///< A member of a class follows a dot: "physics.oneWay".
    std::vector<std::string> values;  ///< Several for a list.
    std::vector<Box> cells;           ///< LDtk's points, in pixels.
    bool reference = false;           ///< Its values are the ids of objects.

    std::string source;  ///< Where it is, as the summary says. Empty until something placed has it.
    bool used = false;

    /// The `key_of` its name, without the classes that it is in.
    std::string key() const;
    /// Its first value, or nothing.
    const std::string& value() const;
    /// Whether it is anything but false, zero or none.
    bool is_set() const;
};

/// The most particular first: an object's own, its template's, its tile's and then its layer's.
using Properties = std::vector<Property*>;

/// `own`, and then those of `inherited` that have other names.
Properties followed_by(Properties own, const Properties& inherited);

/// A name without its case, spaces and punctuation, so "moveSpeed" is "move.speed".
std::string key_of(std::string_view name);
/// Whether `word` is in a `list` that has a space on both sides of each.
bool is_among(std::string_view word, std::string_view list);

/// For "true" or "yes", and "false" or "no". A number is no flag.
std::optional<bool> flag_in(std::string_view text);
std::optional<double> number_in(std::string_view text);
/// Of "5,0 5,-3" or "[[5, 0], [5, -3]]". None if it holds anything but numbers. It stops one
/// point past the limit of a path.
std::vector<double> numbers_in(std::string_view text);
/// The names in a list such as "vault, back door".
std::vector<std::string> names_in(std::string_view text);

}  // namespace ledgehound::importing
