#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Event.hpp>

#include <bitset>
#include <deque>
#include <optional>

#include "app/input/keyboard_layout.hpp"
#include "core/vec2.hpp"

namespace ledgehound {

/// The game's one window: its size, icon, cursor, frame rate and events.
class Window {
public:
    explicit Window(bool full_screen);

    /// Returns whether that meant opening a new window, which knows of no held keys.
    bool set_full_screen(bool full_screen);

    /// Whether the pointer stays in sight while keys are in use.
    void keep_cursor(bool kept) { cursor_kept_ = kept; }

    /// For when something other than the mouse is used.
    void rest_cursor() { show_cursor(cursor_kept_); }

    /// What has happened, but for gamepads. Keys come by their positions, and a held one repeats
    /// only its text.
    std::vector<sf::Event> take_events();
    /// The first time, and then whenever the user has switched to another.
    std::optional<KeyboardLayout> take_new_layout();

    Vec2 size() const;
    sf::RenderTarget& target() { return window_; }
    void display() { window_.display(); }

private:
    void create();
    void show_cursor(bool shown);
    void read_keyboard();
    /// Returns whether the game should see it.
    bool note(const sf::Event& event);

    sf::RenderWindow window_;
    sf::Vector2u windowed_size_;
    bool full_screen_;
    bool cursor_shown_ = true;
    bool cursor_kept_ = false;
    bool had_focus_ = false;
    /// From X, and not yet given out. All but character keys are `Unknown`.
    std::deque<sf::Event> strokes_;
    std::bitset<sf::Keyboard::KeyCount> held_;
    bool layout_changed_ = true;
};

}  // namespace ledgehound
