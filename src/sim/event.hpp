#pragma once

#include <variant>

#include "sim/character.hpp"

/// What can happen. Each `kName` is also that of its effect in assets/sounds.json.
namespace ledgehound::events {

// To a character.

struct Jumped {
    static constexpr std::string_view kName = "jumped";
};
struct AirJumped {
    static constexpr std::string_view kName = "air_jumped";
};
struct WallJumped {
    static constexpr std::string_view kName = "wall_jumped";
};
/// A spring threw it.
struct Sprung {
    static constexpr std::string_view kName = "sprung";
};
struct TookHold {
    static constexpr std::string_view kName = "took_hold";
    Grip grip = Grip::None;
};
struct Dashed {
    static constexpr std::string_view kName = "dashed";
};
struct Landed {
    static constexpr std::string_view kName = "landed";
    double impact = 0;  ///< Tiles a second.
};
struct Alerted {
    static constexpr std::string_view kName = "alerted";
};
struct GaveUp {
    static constexpr std::string_view kName = "gave_up";
};
/// An attack begins.
struct WoundUp {
    static constexpr std::string_view kName = "wound_up";
};
struct Swung {
    static constexpr std::string_view kName = "swung";
};
/// Its swing carries it forward.
struct Lunged {
    static constexpr std::string_view kName = "lunged";
};
/// Its downward cut hit, and throws it up.
struct Bounced {
    static constexpr std::string_view kName = "bounced";
};
/// Its shield stopped a blow.
struct Blocked {
    static constexpr std::string_view kName = "blocked";
};
/// It was killed in silence. It has `Died` as well.
struct TakenDown {
    static constexpr std::string_view kName = "taken_down";
};
struct Shot {
    static constexpr std::string_view kName = "shot";
};
/// Its tentacle shoots out.
struct Reached {
    static constexpr std::string_view kName = "reached";
};
/// A tentacle caught it.
struct Pulled {
    static constexpr std::string_view kName = "pulled";
    int by = kPlayerId;
};
/// Its missile. The event is where that broke.
struct MissileBroke {
    static constexpr std::string_view kName = "missile_broke";
};
struct Hurt {
    static constexpr std::string_view kName = "hurt";
    int damage = 0;
    Vec2 direction;  ///< Of the knockback.
};
struct Died {
    static constexpr std::string_view kName = "died";
    Vec2 direction;  ///< Of the knockback.
};
struct TeleportWarned {
    static constexpr std::string_view kName = "teleport_warned";
    Vec2 to;
};
struct Teleported {
    static constexpr std::string_view kName = "teleported";
    Vec2 to;
};
struct Spawned {
    static constexpr std::string_view kName = "spawned";
};
/// It has become its next archetype, which is the event's role.
struct PhaseChanged {
    static constexpr std::string_view kName = "phase_changed";
};
/// It has gone into a hiding place.
struct Hid {
    static constexpr std::string_view kName = "hid";
};
struct Won {
    static constexpr std::string_view kName = "won";
};

// To the level. Numbers are places in its lists, or in the terrain's.

struct LeverThrown {
    static constexpr std::string_view kName = "lever_thrown";
    std::size_t lever = 0;
};
struct Smashed {
    static constexpr std::string_view kName = "smashed";
    std::size_t prop = 0;
    int way = 0;  ///< The x of the blow.
};
struct Rattled {
    static constexpr std::string_view kName = "rattled";
    std::size_t prop = 0;
    int way = 0;
};
struct Unlocked {
    static constexpr std::string_view kName = "unlocked";
    std::size_t key = 0;  ///< Among the pickups.
};
/// It went down, or came up.
struct PlateMoved {
    static constexpr std::string_view kName = "plate_moved";
    std::size_t plate = 0;
};
/// The player has put it out of use.
struct BellCut {
    static constexpr std::string_view kName = "bell_cut";
    std::size_t bell = 0;
};
/// At the bell or the relic that did it.
struct AlarmRaised {
    static constexpr std::string_view kName = "alarm_raised";
};
/// It has told the guards where the player is.
struct AlarmCalled {
    static constexpr std::string_view kName = "alarm_called";
};
/// It will crumble.
struct Cracked {
    static constexpr std::string_view kName = "cracked";
    int mechanism = 0;
};
/// It crumbled, blinked off or opened.
struct Vanished {
    static constexpr std::string_view kName = "vanished";
    int mechanism = 0;
};
struct Appeared {
    static constexpr std::string_view kName = "appeared";
    int mechanism = 0;
};
struct PickedUp {
    static constexpr std::string_view kName = "picked_up";
    std::size_t pickup = 0;
};
struct CheckpointReached {
    static constexpr std::string_view kName = "checkpoint_reached";
    std::size_t checkpoint = 0;
};
struct WaveBegan {
    static constexpr std::string_view kName = "wave_began";
    int wave = 0;  ///< From 1.
};
struct ExitOpened {
    static constexpr std::string_view kName = "exit_opened";
};

using Any = std::variant<Jumped, AirJumped, WallJumped, Sprung, TookHold, Dashed, Landed, Alerted,
                         GaveUp, WoundUp, Swung, Lunged, Bounced, Blocked, TakenDown, Shot, Reached,
                         Pulled, MissileBroke, Hurt, Died, TeleportWarned, Teleported, Spawned, Won,
                         LeverThrown, Smashed, Rattled, Cracked, Vanished, Appeared, PickedUp,
                         CheckpointReached, WaveBegan, PhaseChanged, Hid, Unlocked, PlateMoved,
                         BellCut, AlarmRaised, AlarmCalled, ExitOpened>;

}  // namespace ledgehound::events

namespace ledgehound {

/// Something that happened in the last tick, for the view to show and sound. The simulation never
/// reads one back.
struct Event {
    events::Any what;
    Vec2 at;
    const Role* role = nullptr;  ///< Of the character that it happened to, or null.
    int who = kPlayerId;         ///< That character's id.

    /// Null if it is of another type.
    template <typename What>
    const What* as() const {
        return std::get_if<What>(&what);
    }
    template <typename... Whats>
    bool is() const {
        return (std::holds_alternative<Whats>(what) || ...);
    }
    bool of_player() const { return role && who == kPlayerId; }
    bool harms_player() const { return is<events::Hurt, events::Died>() && of_player(); }
    std::string_view name() const {
        return std::visit([](const auto& each) { return each.kName; }, what);
    }
};

}  // namespace ledgehound
