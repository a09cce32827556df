#include "level/attack_kinds.hpp"

#include "core/table.hpp"
#include "level/archetype_fields.hpp"

namespace ledgehound {
namespace {

/// The row of an attack that is tuned by an `Attack`.
template <Attack Archetype::*kMember, const auto& kFields = kAttackFields>
constexpr AttackInfo attack_row(ActionKind kind, Button button, std::string_view key,
                                std::string_view about) {
    return {kind,
            button,
            [](const Archetype& archetype) { return archetype.*kMember; },
            {key, group_of<kMember, kFields>(), about}};
}

/// A teleport is timed like an attack that has no recovery.
Attack teleport_tuning(const Archetype& archetype) {
    const Teleport& teleport = archetype.teleport;
    return {.reach = teleport.range, .wind_up = teleport.warning, .cooldown = teleport.cooldown};
}

constexpr auto kAttackKinds = std::to_array<AttackInfo>({
    attack_row<&Archetype::melee, kSwingFields>(ActionKind::Melee, Button::Attack, "melee",
                                                "A swing, on the `attack` button."),
    attack_row<&Archetype::ranged>(ActionKind::Ranged, Button::Throw, "ranged",
                                   "A missile, on the `throw` button."),
    attack_row<&Archetype::pull>(ActionKind::Pull, Button::Pull, "pull",
                                 "A tentacle that drags its victim in, on the `pull` button."),
    {ActionKind::Teleport,
     Button::Teleport,
     teleport_tuning,
     {"teleport", group_of<&Archetype::teleport, kTeleportFields>(),
      "An enemy's last resort, where no jump leads."}},
});
static_assert(kAttackKinds.size() == kActionKinds && in_enum_order(kAttackKinds));

const std::vector<Field<Archetype>>& all_archetype_fields() {
    static const auto all = [] {
        std::vector fields(kArchetypeFields.begin(), kArchetypeFields.end());
        for (const AttackInfo& attack : kAttackKinds) fields.push_back(attack.field);
        return fields;
    }();
    return all;
}

}  // namespace

std::span<const AttackInfo> attack_kinds() {
    return kAttackKinds;
}

const AttackInfo& info_of(ActionKind kind) {
    return kAttackKinds.at(static_cast<std::size_t>(kind));
}

FieldValues values_of(const Archetype& archetype) {
    return values_of(all_archetype_fields(), archetype);
}

void assign(const FieldValues& values, Archetype& archetype) {
    assign(all_archetype_fields(), values, archetype);
}

}  // namespace ledgehound
