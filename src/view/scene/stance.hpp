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
    Aim,
    Shoot,
    Hitstun,
    Death,
    Teleport,
};

inline constexpr std::array<std::string_view, 22> kStanceNames{
    "idle",       "walk",      "run",   "jump",    "fall",   "land",    "dash",   "climb",
    "wall_slide", "wall_jump", "hang",  "pull_up", "sprung", "alert",   "search", "wind_up",
    "strike",     "aim",       "shoot", "hitstun", "death",  "teleport"};

}  // namespace ledgehound
