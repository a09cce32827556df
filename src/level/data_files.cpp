#include "level/data_files.hpp"

#include "level/cast_reader.hpp"

namespace ledgehound {

std::filesystem::path data_folder() {
    const auto beside = std::filesystem::canonical("/proc/self/exe").parent_path();
    return is_directory(beside / "assets") ? beside : beside.parent_path() / "share" / "ledgehound";
}

const Cast& shipped_cast() {
    static const Cast cast = load_cast(data_folder() / "assets" / "archetypes.json");
    return cast;
}

}  // namespace ledgehound
