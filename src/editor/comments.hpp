#pragma once

#include <string>
#include <vector>

#include "editor/address.hpp"

namespace ledgehound::editor {

/// A comment in a JSON file, tied to a value so that it outlasts edits and a new layout:
///
///     // Before the value, or its key.
///     "enemies": [
///       {"at": [3, 4]}  // After the value, on its line.
///       // Closing the list or the object.
///     ]
struct Comment {
    using Side = JsonSide;

    Address at;
    Side side = Side::Before;
    std::string text;  ///< With its `//`, or its `/*` and `*/`.

    bool operator==(const Comment&) const = default;
};

using Comments = std::vector<Comment>;

/// Of well-formed JSON, in order.
Comments comments_in(std::string_view json);

/// `json` has none of its own. A comment whose value is gone closes whatever held that value.
std::string with_comments(std::string_view json, const Comments& comments);

}  // namespace ledgehound::editor
