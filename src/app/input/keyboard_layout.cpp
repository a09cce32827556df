#include "app/input/keyboard_layout.hpp"

#include <algorithm>

#include "app/input/source.hpp"

namespace ledgehound {
namespace {

using Key = sf::Keyboard;

struct KeyRow {
    unsigned first_keycode;
    std::string_view names;
};

constexpr auto kKeyRows = std::to_array<KeyRow>({
    {10, "1234567890-="},
    {24, "QWERTYUIOP[]"},
    {38, "ASDFGHJKL;'`"},
    {51, "\\ZXCVBNM,./"},
});

/// The key beside the left Shift, which US keyboards lack. It counts as a second backslash.
constexpr unsigned kIsoKeycode = 94;

bool is_letter_key(Key::Key key) {
    return key >= Key::A && key <= Key::Z;
}

Key::Key key_named(char32_t name) {
    if (name >= U'a' && name <= U'z') name += U'A' - U'a';
    const auto names = source_names(Device::Keyboard);
    const auto found = std::ranges::find_if(names, [&](std::string_view other) {
        return other.size() == 1 && static_cast<char32_t>(other[0]) == name;
    });
    return found == names.end() ? Key::Unknown : static_cast<Key::Key>(found - names.begin());
}

}  // namespace

bool is_character_key(Key::Key key) {
    return key != Key::Unknown && name_of(key).size() == 1;
}

Key::Key position_of_keycode(unsigned keycode) {
    for (const auto& [first, names] : kKeyRows) {
        if (keycode >= first && keycode - first < names.size())
            return key_named(names[keycode - first]);
    }
    return keycode == kIsoKeycode ? Key::Backslash : Key::Unknown;
}

KeyboardLayout::KeyboardLayout(const std::vector<platform::KeyCap>& caps) {
    for (unsigned keycode = 0; keycode < caps.size(); ++keycode) {
        const Key::Key position = position_of_keycode(keycode);
        if (position != Key::Unknown && keycode != kIsoKeycode) caps_[position] = caps[keycode];
    }
}

Key::Key KeyboardLayout::position_of(Key::Key key) const {
    if (!is_character_key(key)) return key;
    const auto* found = std::ranges::find(
        caps_, key, [](const platform::KeyCap& cap) { return key_named(cap.symbol); });
    return found == caps_.end() ? key : static_cast<Key::Key>(found - caps_.begin());
}

Key::Key KeyboardLayout::letter_at(Key::Key position) const {
    if (!is_character_key(position)) return position;
    if (const Key::Key typed = key_named(caps_[position].symbol); is_letter_key(typed))
        return typed;
    return is_letter_key(position) && position_of(position) != position ? Key::Unknown : position;
}

}  // namespace ledgehound
