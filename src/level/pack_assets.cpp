#include "level/pack_assets.hpp"

#include "level/cast_reader.hpp"
#include "level/level.hpp"
#include "level/pack_folder.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kOwnArchetypes = "archetypes.json";
constexpr std::string_view kOwnThemes = "themes";
constexpr std::string_view kOwnRigs = "rigs";

/// Reads a pack's files, up to its limits.
class AssetReader {
public:
    explicit AssetReader(fs::path pack) : pack_(std::move(pack)) {}

    AssetFile read(const fs::path& file) {
        require_in_pack(pack_, file);
        AssetFile asset{file.string(), read_file(file)};
        bytes_ += asset.text.size();
        if (bytes_ > PackAssets::kMostBytes)
            refuse(file, "a pack's archetypes, themes and rigs may be at most 8 MiB in all");
        return asset;
    }

    AssetFiles read_folder(std::string_view name) {
        AssetFiles assets;
        for (const fs::path& file : visible_files(path_in_pack(pack_, name))) {
            if (!has_extension(file, ".json")) continue;
            if (assets.size() == PackAssets::kMostFiles)
                refuse(file.parent_path(), "over the limit of 256 files");
            if (!assets.emplace(lower_case(file.stem().string()), read(file)).second)
                refuse(file, "another file has this name in another letter case; keep only one");
        }
        return assets;
    }

private:
    [[noreturn]] static void refuse(const fs::path& file, const std::string& message) {
        throw BadFile({{.file = file.string(), .message = message}});
    }

    fs::path pack_;
    std::size_t bytes_ = 0;
};

Cast read_own_cast(Document& document, const Cast& shipped) {
    const Node root = document.root();
    if (!root.object({"version", "archetypes"}) || !root.readable_version(limits::kFormatVersion))
        return shipped;
    return extend_shipped_cast(shipped, root.required("archetypes", "an object of archetypes"));
}

}  // namespace

PackAssetsPtr read_pack_assets(const fs::path& folder) {
    if (folder.empty()) return nullptr;
    AssetReader reader(folder);
    PackAssets pack{.themes = reader.read_folder(kOwnThemes), .rigs = reader.read_folder(kOwnRigs)};
    const fs::path archetypes = path_in_pack(folder, kOwnArchetypes);
    std::error_code missing;
    if (exists(archetypes, missing)) pack.archetypes = reader.read(archetypes);
    if (pack.archetypes.origin.empty() && pack.themes.empty() && pack.rigs.empty()) return nullptr;
    return std::make_shared<const PackAssets>(std::move(pack));
}

std::vector<fs::path> pack_asset_paths(const fs::path& folder) {
    std::vector<fs::path> paths;
    if (folder.empty()) return paths;
    for (const std::string_view name : {kOwnArchetypes, kOwnThemes, kOwnRigs}) {
        try {
            paths.push_back(path_in_pack(folder, name));
        } catch (const BadFile&) {
            paths.push_back(folder / name);  // Reading it reports the fault.
        }
    }
    return paths;
}

Cast with_pack(const Cast& shipped, const PackAssetsPtr& pack, Problems* warnings) {
    Cast cast = shipped;
    if (!pack) return cast;
    if (!pack->archetypes.origin.empty()) {
        Document document(pack->archetypes.text, pack->archetypes.origin);
        cast = read_own_cast(document, shipped);
        const Problems found = document.finish();
        if (warnings) warnings->insert(warnings->end(), found.begin(), found.end());
    }
    for (auto& entry : cast) entry.second.pack = pack;
    return cast;
}

PackAssetsPtr pack_of(const Cast& cast) {
    return cast.empty() ? nullptr : cast.begin()->second.pack;
}

PackAssetsPtr pack_of(const Level& level) {
    return pack_of(level.cast);
}

}  // namespace ledgehound
