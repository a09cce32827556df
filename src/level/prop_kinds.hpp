#pragma once

#include "level/pickup_kinds.hpp"

namespace ledgehound {

enum class PropKind { Pot, Chain, Lantern };

struct PropInfo {
    PropKind kind;
    std::string_view name;   ///< In files.
    std::string_view label;  ///< Of its tool in the editor.
    char hotkey;
    ImportWords imported_by;
    bool hangs;   ///< From its point. If not, it stands there.
    bool breaks;  ///< When it is struck. If not, it rattles.
};

inline constexpr auto kPropKinds = std::to_array<PropInfo>({
    {PropKind::Pot, "pot", "Pot", 'B', {70, " pot vase urn jar "}, false, true},
    {PropKind::Chain, "chain", "Chain", 'N', {72, " chain "}, true, false},
    {PropKind::Lantern, "lantern", "Lantern", 'M', {71, " lantern "}, true, true},
});
static_assert(in_enum_order(kPropKinds));

inline constexpr auto kPropNames = column_of(kPropKinds, &PropInfo::name);

}  // namespace ledgehound
