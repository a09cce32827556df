#pragma once

#include <SFML/Window/Keyboard.hpp>

#include <array>

#include "platform/desktop/keyboard.hpp"

namespace ledgehound {

// A key that types a character is known throughout the game by its position, under the name that a
// US keyboard gives it: `sf::Keyboard::W` is the key above S, whatever is printed on it.

/// Whether it is one of those. Keys such as Ctrl and Esc are wherever the user has put them.
bool is_character_key(sf::Keyboard::Key key);
/// `Unknown` unless it is a character key.
sf::Keyboard::Key position_of_keycode(unsigned keycode);

/// What the user's layout has at each position. The default is the US one.
class KeyboardLayout {
public:
    KeyboardLayout() = default;
    /// `caps` is by keycode.
    explicit KeyboardLayout(const std::vector<platform::KeyCap>& caps);

    /// What is printed there. Empty if the key's name says it.
    std::string_view legend(sf::Keyboard::Key position) const { return caps_[position].legend; }
    /// Where `key`'s character is typed. One that the layout lacks is where a US keyboard has it.
    sf::Keyboard::Key position_of(sf::Keyboard::Key key) const;
    /// The letter that a shortcut such as Ctrl+Z takes this position for. `Unknown` if its US
    /// letter has moved away and no other has come.
    sf::Keyboard::Key letter_at(sf::Keyboard::Key position) const;

private:
    std::array<platform::KeyCap, sf::Keyboard::KeyCount> caps_;
};

}  // namespace ledgehound
