#pragma once

#include "core/buttons.hpp"
#include "level/archetype.hpp"
#include "level/fields.hpp"

// Each kind of attack, described once. The table is in attack_kinds.cpp, and what each does is in
// sim/attacks.
namespace ledgehound {

struct AttackInfo {
    ActionKind kind;
    Button button;
    /// Its reach and its times.
    Attack (*tuning)(const Archetype&);
    Field<Archetype> field;
};

/// In the order of `ActionKind`. Of two that are pressed at once, the later is taken.
std::span<const AttackInfo> attack_kinds();
const AttackInfo& info_of(ActionKind kind);

inline Attack attack_of(const Archetype& archetype, ActionKind kind) {
    return info_of(kind).tuning(archetype);
}

/// All of an archetype's fields: those of archetype_fields.hpp, and then its attacks.
FieldValues values_of(const Archetype& archetype);
void assign(const FieldValues& values, Archetype& archetype);

}  // namespace ledgehound
