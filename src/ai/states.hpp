#pragma once

#include <variant>

#include "ai/tactics/swing.hpp"

namespace ledgehound {

// The six states. Each owns its timers; `Mind` runs them.

struct Idle {
    Tick left = 0;
    int next_direction = 0;  ///< Away from the pit or wall that stopped it, if one did.
};

struct Patrol {
    Tick left = 0;
    int direction = 0;
    /// Where it is travelling, home or to a neighbouring surface, instead of pacing.
    std::optional<Vec2> destination;
    /// It is getting out of the way of something, to the shelter nearest to `destination`.
    bool taking_cover = false;
    Hold running;  ///< What it has decided to hold for now, on its way to `destination`.
};

struct Alert {
    Tick left = 0;
    bool suspicious = false;  ///< It has only heard something, which may not be the player.
    Quarry noticed;
};

struct Chase {
    Quarry last_seen;
    Tick unseen = 0;
    Tick searched = 0;          ///< Ticks spent looking about where the trail ended.
    std::optional<Vec2> perch;  ///< Where an archer means to shoot from.
    Tick next_perch = 0;
    bool suspicious = false;    ///< It is looking into a noise, and has not seen the player.
    std::optional<Vec2> guess;  ///< Where it supposes that the player has got to.
    std::optional<Swing> swing;
    Tick outflanked = 0;        ///< For how long the player has been close behind it.
    std::optional<Vec2> cover;  ///< Where it hides from the player's missiles.
    bool ambushing = false;     ///< It is making for the ceiling over the player, or waiting there.
    Hold running;               ///< What it has decided to hold for now, far from the player.
};

struct Hitstun {
    Tick left = 0;
    Quarry attacker;  ///< As it was at the hit, or when last seen since.
};

struct Death {
    Tick left = 0;
};

using State = std::variant<Idle, Patrol, Alert, Chase, Hitstun, Death>;

/// In the order of `State`.
inline constexpr std::array<std::string_view, 6> kStateNames{"IDLE",  "PATROL",  "ALERT",
                                                             "CHASE", "HITSTUN", "DEATH"};

/// One entry in a mind's transitions. States are indices into `kStateNames`.
struct Transition {
    Tick tick = 0;
    std::uint8_t from = 0;
    std::uint8_t to = 0;
    const char* reason = "";
};

}  // namespace ledgehound
