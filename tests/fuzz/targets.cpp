#include "fuzz/targets.hpp"

#include "import/importer.hpp"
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

/// The input stands in for every file that it names, so the disk is never read.
void convert(std::string_view text) {
    std::optional<Document> itself;
    const FileFinder find = [&](const std::string& path) -> Document* {
        if (path.starts_with("missing")) return nullptr;
        return itself ? &*itself : &itself.emplace(text, "input");
    };
    import_level(text, "input", find, {.mappings = {{"mapped", "hound"}}}, shipped_cast());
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
