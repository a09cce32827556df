#include "app/saves/level_file.hpp"

#include "app/level_loader.hpp"
#include "app/saves/digest.hpp"
#include "import/merge.hpp"
#include "platform/files.hpp"

namespace ledgehound {

namespace fs = std::filesystem;
using editor::LevelDocument;

LevelFile::LevelFile(fs::path path)
    : path_(std::move(path)),
      text_(read()),
      base_(digest_of(text_.value_or(""))),
      map_(ledgehound::is_map(path_, text_.value_or(""))) {}

std::optional<std::string> LevelFile::read() const {
    const fs::path file = file_on_disk(path_);
    std::error_code error;
    if (!fs::exists(file, error) && !error) return std::nullopt;
    // Reading a pipe would wait for ever.
    if (fs::is_other(file, error))
        throw BadFile({{Problem::Severity::Error, path_, "", "it is not an ordinary file"}});
    return read_file(file);
}

LevelDocument LevelFile::document() const {
    if (!map_) return text_ ? LevelDocument(*text_, path_.string()) : LevelDocument::starter();
    // With the record, a later `import` can merge the map's changes into the saved copy.
    return {with_import_record(LevelLoader().import_map(path_)), path_.string()};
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
    if (ledgehound::is_map(path_)) throw std::runtime_error("it is a map of Tiled or LDtk");
    std::string text = document.tidy();
    platform::write_atomically(path_, text);
    base_ = digest_of(text);
    text_ = std::move(text);
}

}  // namespace ledgehound
