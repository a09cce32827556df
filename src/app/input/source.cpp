#include "app/input/source.hpp"

#include <algorithm>
#include <array>

namespace ledgehound {
namespace {

using Key = sf::Keyboard;

// clang-format off
constexpr auto kKeyNames = std::to_array<std::string_view>({
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "Esc",
    "Ctrl", "Shift", "Alt", "Super", "Right Ctrl", "Right Shift", "Right Alt", "Right Super",
    "Menu", "[", "]", ";", ",", ".", "'", "/", "\\", "`", "=", "-",
    "Space", "Enter", "Backspace", "Tab", "Page Up", "Page Down", "End", "Home", "Insert", "Delete",
    "Num +", "Num -", "Num *", "Num /", "Left", "Right", "Up", "Down",
    "Num 0", "Num 1", "Num 2", "Num 3", "Num 4", "Num 5", "Num 6", "Num 7", "Num 8", "Num 9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "F13", "F14", "F15",
    "Pause"});

constexpr auto kPadNames = std::to_array<std::string_view>({
    "A", "B", "X", "Y", "LB", "RB", "Back", "Start", "Guide", "L3", "R3", "LT", "RT",
    "Stick left", "Stick right", "Stick up", "Stick down",
    "R-stick left", "R-stick right", "R-stick up", "R-stick down",
    "D-pad left", "D-pad right", "D-pad up", "D-pad down",
    "Extra 1", "Extra 2", "Extra 3", "Extra 4", "Extra 5", "Extra 6", "Extra 7", "Extra 8"});

/// Up to the triggers. The rest have their names on every pad.
constexpr auto kPlayStationLegends = std::to_array<std::string_view>({
    "Cross", "Circle", "Square", "Triangle", "L1", "R1", "Share", "Options", "PS", "L3", "R3",
    "L2", "R2"});
constexpr auto kNintendoLegends = std::to_array<std::string_view>({
    "B", "A", "Y", "X", "L", "R", "−", "+", "Home", "L3", "R3", "ZL", "ZR"});

/// In the order of `Command`.
constexpr std::array<std::array<Source, 4>, 6> kMenuSources{{
    {Key::Left, Key::A, Pad::DpadLeft, Pad::StickLeft},
    {Key::Right, Key::D, Pad::DpadRight, Pad::StickRight},
    {Key::Up, Key::W, Pad::DpadUp, Pad::StickUp},
    {Key::Down, Key::S, Pad::DpadDown, Pad::StickDown},
    {Key::Enter, Key::Space, Pad::A, Pad::Start},
    {Key::Escape, Key::Backspace, Pad::B, Pad::Back}}};
// clang-format on

static_assert(kKeyNames.size() == Key::KeyCount);

}  // namespace

std::span<const std::string_view> source_names(Device device) {
    if (device == Device::Keyboard) return kKeyNames;
    return kPadNames;
}

std::string_view name_of(Source source) {
    return source_names(source.device)[source.code];
}

std::string_view legend_of(Source source, PadStyle style) {
    if (source.device == Device::Gamepad && source.code <= static_cast<int>(Pad::RightTrigger)) {
        if (style == PadStyle::PlayStation) return kPlayStationLegends[source.code];
        if (style == PadStyle::Nintendo) return kNintendoLegends[source.code];
    }
    constexpr std::array<std::string_view, 4> kArrows{"←", "→", "↑", "↓"};
    const bool arrow =
        source.device == Device::Keyboard && source.code >= Key::Left && source.code <= Key::Down;
    return arrow ? kArrows[source.code - Key::Left] : name_of(source);
}

std::optional<Command> menu_command(Source source) {
    for (std::size_t i = 0; i < kMenuSources.size(); ++i) {
        if (std::ranges::count(kMenuSources[i], source) > 0) return static_cast<Command>(i);
    }
    return {};
}

bool pauses(Source source) {
    return source == Key::Escape || source == Pad::Start;
}

bool bindable(Source source) {
    const bool overlays =
        source.device == Device::Keyboard && source.code >= Key::F1 && source.code <= Key::F12;
    return !overlays && !pauses(source);
}

}  // namespace ledgehound
