#pragma once

#include "sim/character.hpp"

namespace ledgehound {

enum class EventKind {
    Jumped,
    AirJumped,
    Dashed,
    Landed,  ///< `amount` is the speed of impact.
    Alerted,
    GaveUp,
    WoundUp,  ///< A swing or a shot begins.
    Swung,
    Shot,
    Reached,  ///< The tentacle shoots out.
    Pulled,   ///< It caught `who`.
    MissileBroke,
    Hurt,            ///< `amount` is the damage, and `direction` the knockback's.
    Died,            ///< Likewise.
    TeleportWarned,  ///< From `at` to `other`.
    Teleported,      ///< Likewise.
    LeverThrown,     ///< `amount` is which lever.
    Cracked,         ///< `amount` is the mechanism that will crumble.
    Vanished,        ///< `amount` is the mechanism: it crumbled, blinked off or opened.
    Appeared,        ///< Likewise.
    PickedUp,        ///< `amount` is which pickup.
    CheckpointReached,
    WaveBegan,  ///< `amount` is its number.
    Spawned,
    ExitOpened,
    Won,
};

/// Something that happened in the last tick, for the view to show and sound. The simulation never
/// reads one back.
struct Event {
    EventKind kind = EventKind::Jumped;
    Vec2 at;
    int who = kPlayerId;
    const Role* role = nullptr;  ///< Null when it happened to no character.
    double amount = 0;
    Vec2 direction;
    Vec2 other;
};

}  // namespace ledgehound
