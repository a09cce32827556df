#include "import/importer.hpp"

#include "import/draft.hpp"
#include "level/level_reader.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;
using namespace importing;

Draft read_draft(const Node& root, const std::string& name, const FileFinder& find,
                 Vocabulary& vocabulary, const std::string& level, bool guess_ground) {
    Draft draft(name);
    draft.name = fs::path(name).stem().string();
    Reading reading{draft, vocabulary, find, guess_ground};
    if (root["levels"] || root["worlds"] || root["layerinstances"]) {
        read_ldtk(root, level, reading);
    } else if (root["layers"]) {
        if (!level.empty()) root.warn("a Tiled map is one level, so --level chooses nothing");
        read_tiled(root, reading);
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
        return &opened->try_emplace(file, file).first->second;
    };
}

}  // namespace

std::vector<std::string_view> import_meanings(const Cast& cast) {
    std::vector<std::string_view> names(kMeaningNames.begin(), kMeaningNames.end());
    for (const Placeable* thing : importable_things()) names.push_back(thing->name);
    for (const auto& entry : cast) names.push_back(entry.first);
    return names;
}

bool is_map(const fs::path& file) {
    const std::string ending = lower_case(file_on_disk(file).extension().string());
    if (ending == ".tmx" || ending == ".tmj" || ending == ".ldtk" || ending == ".ldtkl")
        return true;
    // Both editors can also save as .json. A pipe could not be read a second time.
    std::error_code absent;
    if (!fs::is_regular_file(file, absent)) return false;
    try {
        const std::string text = read_file(file);
        if (text.find("\"tilewidth\"") == std::string::npos &&
            text.find("\"jsonVersion\"") == std::string::npos) {
            return false;
        }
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
    if (text.starts_with('<') || text.starts_with("\xEF\xBB\xBF<")) {
        Draft(name).refuse(
            "this is XML; in Tiled choose File > Export As > JSON map files, and import that");
    }
    Document document(text, name);
    std::set<Document*> others;
    const FileFinder find_and_keep = [&](const std::string& path) {
        Document* found = find(path);
        if (found) others.insert(found);
        return found;
    };
    Vocabulary vocabulary(options, cast);
    const auto read = [&](bool guess_ground) {
        Draft draft = read_draft(document.root(), name, find_and_keep, vocabulary, options.level,
                                 guess_ground);
        document.finish();
        for (const Document* other : others) other->finish();
        return draft;
    };

    Draft draft = read(false);
    Imported imported{.warnings = document.finish()};
    for (const Document* other : others) {
        std::ranges::copy(other->finish(), std::back_inserter(imported.warnings));
    }
    if (!draft.has_solids()) {
        draft = read(true);
        if (draft.has_solids()) {
            draft.notes.emplace_back("Nothing is marked as solid, so unrecognised layers are.");
        }
    }
    for (const std::string& unused : vocabulary.unused()) {
        imported.warnings.push_back({Problem::Severity::Warning, name, "",
                                     "nothing is called " + in_quotes(unused) + ", as --map has"});
    }
    imported.text = level_text(draft, options.scale);
    imported.summary = draft.summary();

    Document level(imported.text, name + " as a level");
    read_level(level, cast);
    return imported;
}

}  // namespace ledgehound
