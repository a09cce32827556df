#pragma once

#include <string_view>

#include "core/table.hpp"

namespace ledgehound {

/// How the importer knows a thing in another editor's file.
struct ImportWords {
    /// Of two things whose words are in one name, the lower rank wins: "enemy_exit" is an enemy.
    int rank = 0;
    std::string_view words;  ///< With a space on both sides of each.
};

enum class PickupKind { Coin, Relic, Heart, Claws, Key };

struct PickupInfo {
    PickupKind kind;
    std::string_view name;   ///< In files.
    std::string_view label;  ///< Of its tool in the editor.
    char hotkey;
    ImportWords imported_by;
};

inline constexpr auto kPickupKinds = std::to_array<PickupInfo>({
    // A coin has the vaguest words, so it ranks last.
    {PickupKind::Coin,
     "coin",
     "Coin",
     'C',
     {99, " coin gem diamond collectible collectable pickup item fruit "}},
    {PickupKind::Relic, "relic", "Relic", 'I', {60, " relic chest treasure "}},
    {PickupKind::Heart, "heart", "Heart", 'U', {50, " heart health potion "}},
    {PickupKind::Claws, "claws", "Claws", 'Y', {55, " claws gloves "}},
    {PickupKind::Key, "key", "Key", 'Q', {56, " key "}},
});
static_assert(in_enum_order(kPickupKinds));

inline constexpr auto kPickupNames = column_of(kPickupKinds, &PickupInfo::name);

}  // namespace ledgehound
