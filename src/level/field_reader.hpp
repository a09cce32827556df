#pragma once

#include "level/document.hpp"
#include "level/fields.hpp"

namespace ledgehound {

/// What a level's fields may name, each in order.
struct KnownNames {
    std::vector<std::string_view> archetypes;
    std::vector<std::string_view> doors;
};

/// The keys of `values`, after `others`.
std::vector<std::string_view> keys_of(const FieldValues& values,
                                      std::vector<std::string_view> others = {});

/// Overrides `values`, key by key, with those that the object `node` gives.
void read_fields(const Node& node, FieldValues& values, const KnownNames& known = {});

}  // namespace ledgehound
