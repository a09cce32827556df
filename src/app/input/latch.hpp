#pragma once

#include "core/buttons.hpp"

namespace ledgehound {

/// Keeps each press until a tick has seen it, since a key can go down and up between two ticks.
class Latch {
public:
    /// Call whenever what the player holds changes.
    void hold(Buttons held) {
        const Buttons pressed = held.pressed_since(held_);
        for (std::size_t i = 0; i < unseen_.size(); ++i) {
            if (pressed.has(static_cast<Button>(i)) && unseen_[i] < kMostUnseen) ++unseen_[i];
        }
        if (pressed.direction() != 0) newest_direction_ = pressed.direction();
        held_ = held;
    }

    /// A new press of a button that is already held.
    void press_again(Button button) {
        int& unseen = unseen_[static_cast<std::size_t>(button)];
        if (held_.has(button) && unseen < kMostUnseen) ++unseen;
    }

    /// The buttons for the next tick. Two presses of one button get a tick of release between them.
    Buttons take() {
        Buttons now = held_;
        for (std::size_t i = 0; i < unseen_.size(); ++i) {
            if (unseen_[i] == 0) continue;
            const auto button = static_cast<Button>(i);
            now.set(button, !taken_.has(button));
            if (now.has(button)) --unseen_[i];
        }
        taken_ = now;
        // Fingers overlap when turning round, and stopping dead there would feel like lag.
        if (now.has(Button::Left) && now.has(Button::Right)) {
            now.set(newest_direction_ < 0 ? Button::Right : Button::Left, false);
        }
        return now;
    }

    void forget_presses() { unseen_ = {}; }

private:
    /// More would play back as a burst, long after they were meant.
    static constexpr int kMostUnseen = 3;

    Buttons held_;
    Buttons taken_;
    std::array<int, kButtonNames.size()> unseen_{};
    int newest_direction_ = 1;
};

}  // namespace ledgehound
