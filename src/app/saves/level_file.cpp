#include "app/saves/level_file.hpp"

#include "app/saves/digest.hpp"
#include "level/document.hpp"
#include "platform/files.hpp"

namespace ledgehound {

namespace fs = std::filesystem;
using editor::LevelDocument;

LevelFile::LevelFile(fs::path path)
    : path_(std::move(path)), text_(read()), base_(digest_of(text_.value_or(""))) {}

std::optional<std::string> LevelFile::read() const {
    std::error_code error;
    if (!fs::exists(path_, error) && !error) return std::nullopt;
    // Reading a pipe would wait for ever.
    if (fs::is_other(path_, error))
        throw BadFile({{Problem::Severity::Error, path_, "", "it is not an ordinary file"}});
    return read_file(path_);
}

LevelDocument LevelFile::document() const {
    return text_ ? LevelDocument(*text_, path_.string()) : LevelDocument::starter();
}

bool LevelFile::changed_outside() const {
    try {
        const auto now = read();
        return now && digest_of(*now) != base_;
    } catch (const BadFile&) {
        return true;
    }
}

void LevelFile::save(const LevelDocument& document) {
    std::string text = document.tidy();
    platform::write_atomically(path_, text);
    base_ = digest_of(text);
    text_ = std::move(text);
}

}  // namespace ledgehound
