#pragma once

#include "app/input/bindings.hpp"
#include "app/saves/progress.hpp"

namespace ledgehound {

struct Settings {
    static constexpr int kSlowestSpeed = 50;

    int master_volume = 80;  ///< Per cent, like the next three.
    int music_volume = 70;
    int effects_volume = 100;
    int game_speed = 100;
    Difficulty difficulty = Difficulty::Normal;
    bool invulnerable = false;
    bool full_screen = false;
    bool screen_shake = true;
    bool ghost = true;
    bool pause_on_focus_loss = true;
    Bindings bindings = Bindings::defaults();
    /// The gamepad's bindings are still those of release 0.1.0, until a pad connects.
    bool gamepad_by_number = false;

    bool operator==(const Settings&) const = default;
};

/// `layout` tells which keys a file of release 0.1.0 meant.
Settings read_settings(const Node& root, const KeyboardLayout& layout);
std::string settings_text(const Settings& settings);

/// `theirs`, with the changes that turned `base` into `ours`.
Settings merge_settings(const Settings& base, const Settings& ours, Settings theirs);

}  // namespace ledgehound
