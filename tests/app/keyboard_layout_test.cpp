#include "app/input/keyboard_layout.hpp"

#include <gtest/gtest.h>

#include "app/fake_events.hpp"
#include "app/game_folder.hpp"
#include "app/input/input.hpp"
#include "app/saves/saves.hpp"

namespace ledgehound {
namespace {

using Key = sf::Keyboard;

/// The keys that matter here, by keycode.
KeyboardLayout layout_with(std::initializer_list<std::pair<unsigned, platform::KeyCap>> keys) {
    std::vector<platform::KeyCap> caps(256);
    for (const auto& [keycode, cap] : keys) caps[keycode] = cap;
    return KeyboardLayout(caps);
}

KeyboardLayout azerty() {
    return layout_with({{10, {U'&', "1"}},
                        {24, {U'a', "A"}},
                        {25, {U'z', "Z"}},
                        {38, {U'q', "Q"}},
                        {47, {U'm', "M"}},
                        {52, {U'w', "W"}},
                        {58, {U',', ","}}});
}

KeyboardLayout russian() {
    return layout_with({{25, {U'ц', "Ц"}}, {38, {U'ф', "Ф"}}, {52, {U'я', "Я"}}});
}

Bindings bindings_saved_as(const GameFolder& folder, const KeyboardLayout& layout) {
    Saves saves(
        folder / "", folder / "", [](const std::string& text) { FAIL() << text; }, layout);
    saves.settings().music_volume /= 2;
    saves.save_settings();
    return saves.settings().bindings;
}

TEST(KeyboardLayout, EveryCharacterKeyHasAKeycode) {
    std::set<Key::Key> placed;
    for (unsigned keycode = 0; keycode < 256; ++keycode)
        placed.insert(position_of_keycode(keycode));
    for (int code = 0; code < Key::KeyCount; ++code) {
        const auto key = static_cast<Key::Key>(code);
        EXPECT_EQ(placed.contains(key), is_character_key(key)) << name_of(key);
    }
}

TEST(KeyboardLayout, HintsShowTheUsersOwnLetters) {
    Input input(Bindings::defaults());
    input.handle(fake::key(Key::A, true));
    input.set_layout(azerty());
    EXPECT_EQ(input.label(Control::Left), "Q");
    EXPECT_EQ(input.label(Control::Up), "Z");
    EXPECT_EQ(input.label(Control::Jump), "Space");
    input.set_layout(russian());
    EXPECT_EQ(input.label(Control::Up), "Ц");
}

TEST(KeyboardLayout, NoShortcutIsLostOrOnTwoKeys) {
    for (const KeyboardLayout& layout : {azerty(), russian(), KeyboardLayout{}}) {
        std::multiset<Key::Key> letters;
        for (int code = 0; code < Key::KeyCount; ++code)
            letters.insert(layout.letter_at(static_cast<Key::Key>(code)));
        for (int code = Key::A; code <= Key::Num9; ++code)
            EXPECT_EQ(letters.count(static_cast<Key::Key>(code)), 1) << code;
    }
    EXPECT_EQ(azerty().letter_at(Key::W), Key::Z);
    EXPECT_EQ(russian().letter_at(Key::Z), Key::Z);
}

TEST(KeyboardLayout, TheFirstReleasesLettersBecomePositionsOnce) {
    const GameFolder folder;
    folder.write("settings.json", R"({"version": 1, "bindings": {
        "left": {"keys": ["Left", "Q", ""]}, "down": {"keys": ["Down", "S", ""]},
        "jump": {"keys": ["Space", "Z", "Up"]}, "dash": {"keys": ["Shift", "K", "W"]},
        "throw": {"keys": ["C", "M", ","]}}})");
    Bindings expected = Bindings::defaults();
    expected.bind({Control::Throw, 1}, Key::Semicolon);
    expected.bind({Control::Throw, 2}, Key::M);
    for (const KeyboardLayout& layout : {azerty(), azerty(), russian()})
        EXPECT_EQ(bindings_saved_as(folder, layout), expected);
}

TEST(KeyboardLayout, KeysThatWereNeverRemappedGetTheDefaults) {
    const GameFolder folder;
    folder.write("settings.json", R"({"version": 1, "bindings": {
        "left": {"keys": ["Left", "A", ""]}, "jump": {"keys": ["Space", "W", "Up"]},
        "dash": {"keys": ["Shift", "K", "Z"]}}})");
    EXPECT_EQ(bindings_saved_as(folder, azerty()), Bindings::defaults());
}

}  // namespace
}  // namespace ledgehound
