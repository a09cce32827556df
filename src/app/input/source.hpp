#pragma once

#include <SFML/Window/Keyboard.hpp>

#include <optional>
#include <span>
#include <string_view>

#include "view/ui/command.hpp"

namespace ledgehound {

enum class Device { Keyboard, Gamepad };

// clang-format off
/// The parts of a gamepad, by their places on an Xbox one. Each way that a stick tilts is a button.
enum class Pad {
    A, B, X, Y, LeftBumper, RightBumper, Back, Start, Guide, LeftClick, RightClick,
    LeftTrigger, RightTrigger,
    StickLeft, StickRight, StickUp, StickDown,
    RightStickLeft, RightStickRight, RightStickUp, RightStickDown,
    DpadLeft, DpadRight, DpadUp, DpadDown,
    FirstExtra,  ///< The rest are further buttons, such as paddles.
};
// clang-format on

/// Whose names are printed on a pad's buttons.
enum class PadStyle { Xbox, PlayStation, Nintendo };

/// One thing that can be pressed: a key by its position, or a part of any gamepad.
struct Source {
    constexpr Source(sf::Keyboard::Key key) : device(Device::Keyboard), code(key) {}
    constexpr Source(Pad part) : device(Device::Gamepad), code(static_cast<int>(part)) {}
    constexpr Source(Device of, int number) : device(of), code(number) {}
    constexpr bool operator==(const Source&) const = default;

    Device device;
    int code;
};

/// By code, as files spell them.
std::span<const std::string_view> source_names(Device device);
std::string_view name_of(Source source);
/// What is printed on it, for a US keyboard and this style of pad.
std::string_view legend_of(Source source, PadStyle style);

/// What it does in menus. This is fixed, so that no remapping can lock the player out.
std::optional<Command> menu_command(Source source);

/// Escape and Start.
bool pauses(Source source);

/// Whether the player may give it a job: it neither pauses nor is one of the overlay's F keys.
bool bindable(Source source);

}  // namespace ledgehound
