#pragma once

#include <string>
#include <vector>

// The keyboard by X keycode, which names a place on it whatever the layout. SFML 2.5 hides those.
namespace ledgehound::platform {

/// What a layout puts on one key.
struct KeyCap {
    char32_t symbol = 0;  ///< What it types with no modifier, or 0.
    std::string legend;   ///< What is printed on it, in UTF-8. Empty if it types nothing.
};

/// By keycode. `group` picks one of the layouts that the user switches between.
std::vector<KeyCap> key_caps(int group);
int active_key_group();

struct KeyStroke {
    unsigned keycode;
    bool down;  ///< Again and again while the key is held.
    bool alt;
    bool control;
    bool shift;
    bool system;
};

struct KeyboardEvents {
    std::vector<KeyStroke> strokes;
    bool layout_changed = false;
};

/// Starts to gather the events of this X window.
void watch_keyboard(unsigned long window);
/// All that has happened since the last call.
KeyboardEvents take_keyboard_events();

}  // namespace ledgehound::platform
