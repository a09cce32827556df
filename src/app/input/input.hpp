#pragma once

#include <SFML/Window/Event.hpp>

#include <map>
#include <string>

#include "app/input/bindings.hpp"
#include "app/input/keyboard_layout.hpp"
#include "app/input/latch.hpp"

namespace ledgehound {

/// The keyboard and every gamepad. It learns of them only through events, so a pad can come and go
/// at any time, and a test can play one.
class Input {
public:
    /// `bindings` must outlive this, and may change.
    explicit Input(const Bindings& bindings) : bindings_(bindings) {}

    void set_layout(KeyboardLayout layout) { layout_ = std::move(layout); }
    void set_style(unsigned pad, PadStyle style) { styles_[static_cast<int>(pad)] = style; }

    /// Takes events as `Window` and `Gamepads` give them. Returns what was pressed, if anything.
    std::optional<Source> handle(const sf::Event& event);

    Buttons take_tick() { return latch_.take(); }
    /// Call once a frame. Now and then it returns the menu direction that is being held down.
    std::optional<Command> repeat(double seconds);

    /// Keeps presses that were meant for a menu from reaching the hero. Left and right stay held.
    void flush();
    void release_all();

    /// The one last pressed.
    Device device() const { return device_; }
    /// What is printed on it: in the user's layout, or on the pad last used.
    std::string legend(Source source) const;
    /// The event with a key's letter in place of its position, for shortcuts such as Ctrl+Z.
    sf::Event by_letter(sf::Event event) const;
    /// What to tell the player to press: on the device in use, and for the hand position in use.
    std::string label(Control control) const;
    /// The same for one of `kControlNames`. Empty for any other name.
    std::string label(std::string_view control) const;

private:
    static constexpr int kKeyboard = -1;

    struct Held {
        int owner;  ///< A pad's number, or `kKeyboard`.
        Source source;
        bool flushed = false;
    };

    std::optional<Source> set(int owner, Source source, bool down);
    std::optional<Source> push_button(const sf::Event::JoystickButtonEvent& button, bool down);
    std::optional<Source> tilt(const sf::Event::JoystickMoveEvent& move);
    std::vector<Held>::iterator find(int owner, Source source);
    bool steers(Source source) const;
    bool jumps_past_up(Source source) const;
    void update_latch();

    const Bindings& bindings_;
    KeyboardLayout layout_;
    std::map<int, PadStyle> styles_;
    PadStyle style_ = PadStyle::Xbox;  ///< Of the pad last pressed.
    std::vector<Held> held_;           ///< In the order pressed.
    Latch latch_;
    Device device_ = Device::Keyboard;
    std::size_t steering_slot_ = 0;  ///< Tells arrows from WASD.
    double until_repeat_ = 0;
    /// True until told otherwise: with no window manager, no focus event may ever come.
    bool focused_ = true;
};

}  // namespace ledgehound
