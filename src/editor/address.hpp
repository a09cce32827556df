#pragma once

#include <algorithm>

#include "level/json_walker.hpp"

namespace ledgehound::editor {

using Step = JsonStep;
using Address = JsonPath;

inline Address operator/(Address address, Step step) {
    address.push_back(std::move(step));
    return address;
}

/// Whether `address` is `outer`, or of something inside it.
inline bool is_within(const Address& address, const Address& outer) {
    return address.size() >= outer.size() &&
           std::equal(outer.begin(), outer.end(), address.begin());
}

}  // namespace ledgehound::editor
