#include "fuzz/targets.hpp"

#include "import/importer.hpp"
#include "import/tiled_xml.hpp"
#include "level/data_files.hpp"
#include "level/level_reader.hpp"
#include "movement/controller.hpp"

namespace ledgehound {
namespace {

/// Larger levels are only read, which keeps the runs quick.
constexpr std::size_t kMostBuilt = 400;

void load(std::string_view text) {
    Document document(text, "input");
    const Level level = read_level(document, shipped_cast());
    if (tile_pieces(level.tiles).size() + level.terrain.size() > kMostBuilt) return;

    const Terrain terrain(level);
    const Switches switches(terrain);
    Probe probe(terrain, switches, 0);
    std::vector<Spawn> spawns = level.enemies;
    spawns.push_back(level.player);
    for (const Spawn& spawn : spawns) {
        const Gait gait(level.cast.at(spawn.archetype).movement);
        if (!std::isfinite(length(place_body(spawn.at, gait, probe).position))) {
            throw std::logic_error("a character was placed nowhere");
        }
    }
}

/// The disk is never read. The input's parts, between form feeds, are the map, then whatever it
/// names as a tileset, and then every other file. The last part stands in for those that it lacks.
void convert(std::string_view text) {
    const auto part = [&](std::size_t number) {
        std::string_view rest = text;
        for (; number > 0 && rest.find('\f') != std::string_view::npos; --number) {
            rest.remove_prefix(rest.find('\f') + 1);
        }
        return rest.substr(0, rest.find('\f'));
    };
    std::map<std::size_t, Document> parts;
    const FileFinder find = [&](const std::string& path) -> Document* {
        if (path.starts_with("missing")) return nullptr;
        const std::size_t number = path.ends_with(".tsx") ? 1 : 2;
        if (!parts.contains(number)) {
            parts.try_emplace(number, in_json_form(part(number), "input"), "input");
        }
        return &parts.at(number);
    };
    import_level(part(0), "input", find, {.mappings = {{"mapped", "hound"}}}, shipped_cast());
}

}  // namespace

bool fuzz(std::string_view target, std::string_view text) {
    try {
        // The importers share a way in, and their targets differ in their seeds.
        (target == "level" ? load : convert)(text);
        return true;
    } catch (const BadFile& bad) {
        // Otherwise an importer has made a level that the loader refuses.
        if (bad.problems().at(0).file != "input") throw;
        return false;
    }
}

}  // namespace ledgehound
