#pragma once

#include "core/vec2.hpp"

namespace ledgehound {

/// What a key or a gamepad can say to a menu.
enum class Command { Left, Right, Up, Down, Confirm, Back };

/// -1 for left, 1 for right, else 0.
constexpr int across(Command command) {
    return static_cast<int>(command == Command::Right) - static_cast<int>(command == Command::Left);
}

/// -1 for up, 1 for down, else 0.
constexpr int downward(Command command) {
    return static_cast<int>(command == Command::Down) - static_cast<int>(command == Command::Up);
}

/// What the mouse can say to a menu.
struct Pointer {
    enum class Kind { Hover, Click, Drag };

    Kind kind = Kind::Hover;
    Vec2 at;  ///< On the `Canvas`.
};

}  // namespace ledgehound
