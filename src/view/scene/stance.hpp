#pragma once

#include <array>
#include <string_view>

namespace ledgehound {

/// What a character is seen to be doing.
enum class Stance {
    Idle,
    Walk,
    Run,
    Jump,
    Fall,
    Land,
    Dash,
    Climb,
    WallSlide,
    WallJump,
    Hang,
    PullUp,
    Sprung,
    Alert,
    Search,
    WindUp,
    Strike,
    WindUpHigh,
    StrikeHigh,
    Brace,
    Aim,
    Shoot,
    // From here on they take the legs too.
    Hitstun,
    Death,
    Teleport,
    WindUpLow,
    StrikeLow,
    Lunge,
    Pounce,
    Block,
    Takedown,
    Slump,
    ShieldDown,  ///< Its channels are laid over any other stance.
};

inline constexpr std::array<std::string_view, 33> kStanceNames{
    "idle",   "walk",       "run",       "jump",         "fall",        "land",       "dash",
    "climb",  "wall_slide", "wall_jump", "hang",         "pull_up",     "sprung",     "alert",
    "search", "wind_up",    "strike",    "wind_up_high", "strike_high", "brace",      "aim",
    "shoot",  "hitstun",    "death",     "teleport",     "wind_up_low", "strike_low", "lunge",
    "pounce", "block",      "takedown",  "slump",        "shield_down"};

}  // namespace ledgehound
