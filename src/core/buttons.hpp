#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "core/ticks.hpp"

namespace ledgehound {

/// Replays hash these by their numbers, so a new one goes at the end.
enum class Button { Left, Right, Down, Jump, Walk, Dash, Attack, Throw, Pull, Teleport, Up };

/// As files spell them, in the order of `Button`.
inline constexpr std::array<std::string_view, 11> kButtonNames{
    "left", "right", "down", "jump", "walk", "dash", "attack", "throw", "pull", "teleport", "up"};

/// What is held during one tick: all that a player or an enemy's mind can say to a body.
class Buttons {
public:
    constexpr Buttons() = default;
    constexpr Buttons(std::initializer_list<Button> held) {
        for (const Button button : held) set(button);
    }

    /// Left for a negative `direction`, right for a positive one, nothing for zero.
    static constexpr Buttons toward(int direction) {
        return Buttons{}.set(Button::Left, direction < 0).set(Button::Right, direction > 0);
    }

    /// The same, with up for a negative `vertical` and down for a positive one.
    static constexpr Buttons toward(int direction, int vertical) {
        return toward(direction).set(Button::Up, vertical < 0).set(Button::Down, vertical > 0);
    }

    constexpr Buttons& set(Button button, bool held = true) {
        bits_ = held ? bits_ | bit(button) : bits_ & ~bit(button);
        return *this;
    }
    constexpr bool has(Button button) const { return (bits_ & bit(button)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }

    /// -1, 0 or 1. Left and right together cancel.
    constexpr int direction() const {
        return static_cast<int>(has(Button::Right)) - static_cast<int>(has(Button::Left));
    }

    /// -1 for up, 1 for down. Together they cancel.
    constexpr int vertical() const {
        return static_cast<int>(has(Button::Down)) - static_cast<int>(has(Button::Up));
    }

    /// Those held now that were not held `before`.
    constexpr Buttons pressed_since(Buttons before) const { return Buttons(bits_ & ~before.bits_); }
    constexpr Buttons operator|(Buttons other) const { return Buttons(bits_ | other.bits_); }
    constexpr bool operator==(const Buttons&) const = default;

    std::vector<std::string_view> names() const;

private:
    constexpr explicit Buttons(std::uint32_t bits) : bits_(bits) {}
    static constexpr std::uint32_t bit(Button button) { return 1U << static_cast<int>(button); }

    std::uint32_t bits_ = 0;
};

struct Hold {
    Tick ticks = 0;
    Buttons buttons;

    bool spent() const { return ticks <= 0; }
    /// Uses up one of its ticks. False if it has none left.
    bool take_tick() {
        if (spent()) return false;
        --ticks;
        return true;
    }

    bool operator==(const Hold&) const = default;
};

/// Buttons over time, as in an inputs file.
using Inputs = std::vector<Hold>;

/// Adds one tick to the end.
void append(Inputs& inputs, Buttons buttons);

Tick duration(const Inputs& inputs);

/// Reads `Inputs` back a tick at a time. Past the end nothing is held.
class Playback {
public:
    explicit Playback(Inputs inputs) : inputs_(std::move(inputs)) {}
    Buttons next();

private:
    Inputs inputs_;
    std::size_t hold_ = 0;
    Tick played_ = 0;
};

}  // namespace ledgehound
