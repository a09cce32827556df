#include "import/importer.hpp"

#include "import/ground.hpp"
#include "import/links.hpp"
#include "import/tiled_xml.hpp"
#include "level/level_reader.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;
using namespace importing;

Draft read_draft(const Node& root, const std::string& name, const FileFinder& find,
                 Vocabulary& vocabulary, const std::string& level, const Guesses& guesses) {
    Draft draft(name);
    draft.name = fs::path(name).stem().string();
    Reading reading{draft, vocabulary, find, guesses};
    if (root["levels"] || root["worlds"] || root["layerinstances"]) {
        read_ldtk(root, level, reading);
    } else if (root["layers"]) {
        if (!level.empty()) root.warn("a Tiled map is one level, so --level chooses nothing");
        read_tiled(root, reading);
    } else if (const std::string type = root["type"].literal();
               type == "tileset" || type == "template") {
        draft.refuse("this is a " + type + "; import the map that uses it");
    } else {
        draft.refuse(R"(expected a Tiled map, with "layers", or an LDtk project, with "levels")");
    }
    return draft;
}

/// Opens regular files by their paths from `folder`, each once.
FileFinder files_in(const fs::path& folder, const ImportOptions& options) {
    const auto opened = std::make_shared<std::map<fs::path, Document>>();
    return [folder, opened, &options](const std::string& relative_path) -> Document* {
        if (options.before_reading) options.before_reading(folder / relative_path);
        std::error_code failure;
        const fs::path file = fs::canonical(folder / relative_path, failure);
        // The kernel's endless files pass for regular ones, but have no size.
        if (failure || !fs::is_regular_file(file) || fs::file_size(file) == 0) return nullptr;
        if (!opened->contains(file)) {
            opened->try_emplace(file, in_json_form(read_file(file), file.string()), file.string());
        }
        return &opened->at(file);
    };
}

}  // namespace

std::vector<std::string> import_meanings(const Cast& cast) {
    std::vector<std::string> names(kMeaningNames.begin(), kMeaningNames.end());
    for (const Feature& feature : features()) names.emplace_back(feature.name);
    for (const Placeable& thing : placeables()) names.push_back(class_of(thing));
    for (const TileInfo& tile : kTileKinds) {
        if (tile.rise == 0) continue;
        std::ranges::replace(names.emplace_back(lower_case(tile.label)), ' ', '_');
    }
    for (const auto& entry : cast) names.push_back(entry.first);
    std::ranges::copy(field_keys(), std::back_inserter(names));
    return names;
}

bool has_map_extension(const fs::path& file) {
    return is_among(lower_case(file_on_disk(file).extension().string()),
                    " .tmx .tmj .ldtk .ldtkl ");
}

bool is_map(const fs::path& file) {
    std::error_code absent;
    try {
        return has_map_extension(file) ||
               (fs::is_regular_file(file, absent) && is_map(file, read_file(file)));
    } catch (const BadFile&) {
        return false;
    }
}

bool is_map(const fs::path& file, std::string_view text) {
    if (has_map_extension(file)) return true;
    // An import could not read a pipe a second time.
    std::error_code absent;
    if (!fs::is_regular_file(file, absent)) return false;
    if (text.find("\"tilewidth\"") == std::string_view::npos &&
        text.find("\"jsonVersion\"") == std::string_view::npos) {
        return false;
    }
    try {
        Document document(text, file.string());
        const Node root = document.root();
        return !root["player"] && (root["layers"] || root["jsonversion"]);
    } catch (const BadFile&) {
        return false;
    }
}

fs::path file_on_disk(const fs::path& file) {
    constexpr std::string_view kProject = ".ldtk#";
    const std::size_t found = lower_case(file.string()).rfind(kProject);
    std::error_code absent;
    if (found == std::string::npos || fs::exists(file, absent)) return file;
    return file.string().substr(0, found + kProject.size() - 1);
}

Imported import_level(const fs::path& file, const ImportOptions& options, const Cast& cast) {
    const fs::path map = file_on_disk(file);
    ImportOptions chosen = options;
    if (map != file && chosen.level.empty()) {
        chosen.level = file.string().substr(map.string().size() + 1);
    }
    if (options.before_reading) options.before_reading(map);
    return import_level(read_file(map), map.string(), files_in(map.parent_path(), options), chosen,
                        cast);
}

Imported import_level(std::string_view text, const std::string& name, const FileFinder& find,
                      const ImportOptions& options, const Cast& cast) {
    Document document(in_json_form(text, name), name);
    std::vector<Document*> documents{&document};
    std::set<Document*> seen;
    const FileFinder find_and_keep = [&](const std::string& path) {
        Document* found = find(path);
        if (found && seen.insert(found).second) documents.push_back(found);
        return found;
    };
    Vocabulary vocabulary(options, cast);
    Guesses guesses;
    const auto read = [&] {
        Draft draft =
            read_draft(document.root(), name, find_and_keep, vocabulary, options.level, guesses);
        // Errors come first, since whatever is wrong later may be their doing.
        for (const Document* each : documents) each->throw_errors();
        link_objects(draft);
        return draft;
    };

    Draft draft = read();
    Problems warnings;
    for (const Document* each : documents) {
        std::ranges::copy(each->finish(), std::back_inserter(warnings));
    }
    for (const auto guess : {keep_to_marked_tiles, guess_ground, drop_backdrops}) {
        if (guess(draft, guesses)) draft = read();
    }
    if (guesses.ground) {
        draft.notes.emplace_back(
            "Nothing else gives the ground, so unrecognised layers are solid.");
    }
    require_ground(draft);

    Imported imported = write_level(draft, options.scale, cast);
    imported.summary = draft.summary();
    std::ranges::copy(draft.warnings(), std::back_inserter(warnings));
    for (const std::string& unused : vocabulary.unused()) {
        warnings.push_back({Problem::Severity::Warning, name, "",
                            "nothing is called " + in_quotes(unused) + ", as --map has"});
    }
    imported.warnings = std::move(warnings);

    Document level(imported.text, name + " as a level");
    level.omit_lines();
    read_level(level, cast);
    return imported;
}

}  // namespace ledgehound
