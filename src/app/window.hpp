#pragma once

#include <SFML/Graphics/RenderWindow.hpp>

#include "core/vec2.hpp"

namespace ledgehound {

/// The game's one window: its size, icon, cursor and frame rate.
class Window {
public:
    explicit Window(bool full_screen);

    /// Returns whether that meant opening a new window, which knows of no held keys.
    bool set_full_screen(bool full_screen);

    /// Whether the pointer stays in sight while keys are in use.
    void keep_cursor(bool kept) { cursor_kept_ = kept; }

    bool poll(sf::Event& event);
    Vec2 size() const;
    sf::RenderTarget& target() { return window_; }
    void display() { window_.display(); }

private:
    void create();
    void show_cursor(bool shown);

    sf::RenderWindow window_;
    sf::Vector2u windowed_size_{1280, 720};
    bool full_screen_;
    bool cursor_shown_ = true;
    bool cursor_kept_ = false;
    bool had_focus_ = false;
};

}  // namespace ledgehound
