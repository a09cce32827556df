#pragma once

#include <filesystem>
#include <vector>

#include "level/archetype.hpp"
#include "level/problem.hpp"

namespace ledgehound {

struct Level;

struct AssetFile {
    std::string origin;  ///< Where it came from, for messages.
    std::string text;
};

/// By their stems, in lower case.
using AssetFiles = std::map<std::string, AssetFile, std::less<>>;

/// A pack's archetypes.json, themes/ and rigs/ as they were at one moment. They are kept as text,
/// which a recording can hold and only the view need understand.
struct PackAssets {
    static constexpr std::size_t kMostFiles = 256;  ///< In each folder.
    static constexpr std::size_t kMostBytes = std::size_t{8} << 20;

    AssetFile archetypes;  ///< With no origin if there is no such file.
    AssetFiles themes;
    AssetFiles rigs;
};

/// Null stands for none, everywhere.
using PackAssetsPtr = std::shared_ptr<const PackAssets>;

/// An empty `folder` has none. Throws `BadFile`.
PackAssetsPtr read_pack_assets(const std::filesystem::path& folder);
/// The file and the folders that those are read from, whether or not they exist.
std::vector<std::filesystem::path> pack_asset_paths(const std::filesystem::path& folder);

/// The cast that the pack's levels extend. Each archetype refers to `pack`, so a level that is read
/// with it is drawn with the pack's art. Throws `BadFile`.
Cast with_pack(const Cast& shipped, const PackAssetsPtr& pack, Problems* warnings = nullptr);
/// The pack that `with_pack` was given for this cast, or for the one that it extends.
PackAssetsPtr pack_of(const Cast& cast);
PackAssetsPtr pack_of(const Level& level);

}  // namespace ledgehound
