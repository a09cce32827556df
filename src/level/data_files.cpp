#include "level/data_files.hpp"

#include "level/cast_reader.hpp"
#include "platform/paths.hpp"

namespace ledgehound {

std::filesystem::path data_folder() {
    const auto beside = platform::program_folder();
    return is_directory(beside / "assets") ? beside
                                           : beside.parent_path() / "share/games/ledgehound";
}

std::filesystem::path shipped_cast_file() {
    return data_folder() / "assets" / "archetypes.json";
}

const std::string& shipped_cast_text() {
    static const std::string text = read_file(shipped_cast_file());
    return text;
}

const Cast& shipped_cast() {
    static const Cast cast = [] {
        Document document(shipped_cast_text(), shipped_cast_file());
        return read_cast(document);
    }();
    return cast;
}

}  // namespace ledgehound
