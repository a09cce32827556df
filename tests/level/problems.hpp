#pragma once

#include "level/data_files.hpp"
#include "level/level_reader.hpp"

namespace ledgehound {

/// The errors and warnings of a level, as a file called test.json.
inline Problems problems_of(const std::string& text) {
    try {
        Document document(text, "test.json", limits::kListItems);
        read_level(document, shipped_cast());
        return document.finish();
    } catch (const BadFile& bad) {
        return bad.problems();
    }
}

}  // namespace ledgehound
