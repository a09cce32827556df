#pragma once

#include <string>
#include <string_view>

#include "core/span.hpp"
#include "core/table.hpp"

namespace ledgehound {

enum class Material { Solid, OneWay, Spikes, Ladder };

struct MaterialInfo {
    Material kind;
    std::string_view name;  ///< In files, and in the importer's mappings.
    bool ground;            ///< Whether its top can be stood on.
};

inline constexpr auto kMaterials = std::to_array<MaterialInfo>({
    {Material::Solid, "solid", true},
    {Material::OneWay, "one_way", true},
    {Material::Spikes, "spikes", false},
    {Material::Ladder, "ladder", true},
});
static_assert(in_enum_order(kMaterials));

inline constexpr auto kMaterialNames = column_of(kMaterials, &MaterialInfo::name);

constexpr const MaterialInfo& info_of(Material material) {
    return kMaterials[static_cast<std::size_t>(material)];
}

inline constexpr char kEmptyTile = '.';

struct TileInfo {
    char symbol;
    std::string_view about;
    std::string_view label;  ///< Of its tool in the editor.
    char hotkey;
    Material material;
    Span heights{0, 1};  ///< The part of its cell that it fills, from the top.
    int rise = 0;        ///< For a ramp: 1 if it rises to the right, and -1 if it falls.
};

/// A material's first tile is the one that the importer fills its cells with.
inline constexpr auto kTileKinds = std::to_array<TileInfo>({
    {'#', "solid", "Block", '1', Material::Solid},
    {'=', "one-way", "Ledge", '2', Material::OneWay, {0, 0.25}},
    {'/', "ramp rising to the right", "Ramp up", '3', Material::Solid, {0, 1}, 1},
    {'L', "ramp falling to the right", "Ramp down", '4', Material::Solid, {0, 1}, -1},
    {'^', "spikes", "Spikes", '5', Material::Spikes, {0.5, 1}},
    {'H', "ladder", "Ladder", '7', Material::Ladder},
});

/// Null for an empty tile, or for what is no tile.
constexpr const TileInfo* tile_info(char symbol) {
    for (const TileInfo& tile : kTileKinds) {
        if (tile.symbol == symbol) return &tile;
    }
    return nullptr;
}

/// The usual way to write a tile: a space is empty, and a letter is a capital.
constexpr char usual_tile(char written) {
    if (written == ' ') return kEmptyTile;
    const char capital = static_cast<char>(written - 'a' + 'A');
    return written >= 'a' && written <= 'z' && tile_info(capital) ? capital : written;
}

/// Every tile's symbol, the empty one's first.
inline std::string tile_symbols() {
    std::string symbols(1, kEmptyTile);
    for (const TileInfo& tile : kTileKinds) symbols += tile.symbol;
    return symbols;
}

}  // namespace ledgehound
