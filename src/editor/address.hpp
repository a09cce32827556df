#pragma once

#include <algorithm>
#include <string>
#include <variant>
#include <vector>

namespace ledgehound::editor {

/// Where a value is in the file: keys in lower case, and places in lists.
using Step = std::variant<std::string, std::size_t>;
using Address = std::vector<Step>;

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
