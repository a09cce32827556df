#include "app/level_loader.hpp"

#include "core/log.hpp"
#include "import/importer.hpp"
#include "level/cast_reader.hpp"
#include "level/data_files.hpp"
#include "level/level_reader.hpp"
#include "level/pack_folder.hpp"
#include "level/spelling.hpp"

namespace ledgehound {

namespace fs = std::filesystem;

Level LevelText::parse(const Inspect& inspect) {
    Document document(source->level, file, limits::kListItems);
    if (imported) document.omit_lines();
    Level level = read_level(document, *cast);
    if (inspect) inspect(document, level);
    std::ranges::move(document.finish(), std::back_inserter(warnings));
    return level;
}

LevelText LevelLoader::read(const fs::path& file) {
    std::error_code missing;
    if (is_directory(file, missing) && !campaign_file_in(file).empty())
        throw BadFile({{.file = file, .message = "this is a pack; name one of its levels"}});
    watch_.add(file_on_disk(file));
    const Shared& shared = shared_by(file_on_disk(file));
    LevelSource source{file.filename(), has_map_extension(file) ? "" : read_file(file),
                       shared.shipped_archetypes, shared.assets};
    LevelText text{file, nullptr, shared.cast, is_map(file, source.level), shared.warnings};
    if (text.imported) {
        Imported imported = import_map(file);
        source.level = std::move(imported.text);
        std::ranges::move(imported.warnings, std::back_inserter(text.warnings));
    }
    text.source = std::make_shared<const LevelSource>(std::move(source));
    return text;
}

Imported LevelLoader::import_map(const fs::path& file) {
    const Shared& shared = shared_by(file_on_disk(file));
    const auto before_reading = [&](const fs::path& part) {
        watch_.add(part);
        if (!shared.pack.empty()) require_in_pack(shared.pack, part);
    };
    return import_level(file, {.before_reading = before_reading}, *shared.cast);
}

const LevelLoader::Shared& LevelLoader::shared_by(const fs::path& file) {
    std::error_code unknown;  // Then reading the file says what is wrong.
    const auto [place, is_new] = pack_by_folder_.try_emplace(
        weakly_canonical(absolute(file, unknown), unknown).parent_path());
    if (is_new) place->second = pack_folder_of(file);
    const fs::path& pack = place->second;
    if (const auto known = by_pack_.find(pack); known != by_pack_.end()) return known->second;

    watch_.add(shipped_cast_file());
    for (const fs::path& path : pack_asset_paths(pack)) watch_.add(path);
    Shared shared{pack, read_file(shipped_cast_file()), read_pack_assets(pack)};
    Document shipped(shared.shipped_archetypes, shipped_cast_file());
    shared.cast = std::make_shared<const Cast>(
        with_pack(read_cast(shipped), shared.assets, &shared.warnings));
    return by_pack_.emplace(pack, std::move(shared)).first->second;
}

Level load_any_level(const fs::path& file) {
    LevelText text = LevelLoader().read(file);
    Level level = text.parse();
    for (const Problem& warning : text.warnings) log::warn(warning.text());
    return level;
}

fs::path pack_named_by(const fs::path& path) {
    std::error_code missing;
    if (is_directory(path, missing)) {
        if (!campaign_file_in(path).empty()) return path;
        throw BadFile({{.file = path,
                        .message = "expected a level, or a pack: a folder with a campaign.json"}});
    }
    if (lower_case(path.filename().string()) != "campaign.json") return {};
    const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
    return campaign_file_in(folder).empty() ? fs::path() : folder;
}

}  // namespace ledgehound
