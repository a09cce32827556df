#include "app/input/gamepads.hpp"

#include <SDL.h>

#include <array>

#include "core/log.hpp"

namespace ledgehound {
namespace {

// clang-format off
/// In the order of `SDL_GameControllerButton`. The extras after these are Share, four paddles and
/// the touchpad.
constexpr std::array kSdlButtons{
    Pad::A, Pad::B, Pad::X, Pad::Y, Pad::Back, Pad::Guide, Pad::Start,
    Pad::LeftClick, Pad::RightClick, Pad::LeftBumper, Pad::RightBumper,
    Pad::DpadUp, Pad::DpadDown, Pad::DpadLeft, Pad::DpadRight};

/// In the order of `SDL_GameControllerAxis`.
constexpr std::array kSdlAxes{
    sf::Joystick::X, sf::Joystick::Y, sf::Joystick::U, sf::Joystick::V,
    sf::Joystick::Z, sf::Joystick::R};
// clang-format on

Pad part_of(std::size_t button) {
    if (button < kSdlButtons.size()) return kSdlButtons[button];
    return static_cast<Pad>(static_cast<std::size_t>(Pad::FirstExtra) + button -
                            kSdlButtons.size());
}

/// A stick that SDL has never heard of gets its buttons in order, for the player to remap. Pedals
/// and motion sensors, which count as joysticks too, have too few.
void adopt_unknown_joystick(int index) {
    SDL_Joystick* const joystick = SDL_JoystickOpen(index);
    if (!joystick) return;
    if (SDL_JoystickNumButtons(joystick) >= 2 && SDL_JoystickNumAxes(joystick) >= 2) {
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), guid.data(), guid.size());
        const std::string mapping =
            std::string(guid.data()) +
            ",Joystick,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,a:b0,b:b1,"
            "x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,guide:b8,leftstick:b9,"
            "rightstick:b10,misc1:b11,paddle1:b12,paddle2:b13,paddle3:b14,paddle4:b15,";
        SDL_GameControllerAddMapping(mapping.c_str());
    }
    SDL_JoystickClose(joystick);
}

/// Returns its id, if it is a gamepad.
std::optional<unsigned> open_gamepad(int index) {
    if (!SDL_IsGameController(index)) adopt_unknown_joystick(index);
    if (!SDL_GameControllerOpen(index)) return {};
    return SDL_JoystickGetDeviceInstanceID(index);
}

std::optional<sf::Event> pad_event(const SDL_Event& from) {
    sf::Event event{};
    switch (from.type) {
        case SDL_JOYDEVICEADDED: {
            const auto id = open_gamepad(from.jdevice.which);
            if (!id) return {};
            event.type = sf::Event::JoystickConnected;
            event.joystickConnect = {*id};
            return event;
        }
        case SDL_CONTROLLERDEVICEREMOVED:
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(from.cdevice.which));
            event.type = sf::Event::JoystickDisconnected;
            event.joystickConnect = {static_cast<unsigned>(from.cdevice.which)};
            return event;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            event.type = from.cbutton.state == SDL_PRESSED ? sf::Event::JoystickButtonPressed
                                                           : sf::Event::JoystickButtonReleased;
            event.joystickButton = {static_cast<unsigned>(from.cbutton.which),
                                    static_cast<unsigned>(part_of(from.cbutton.button))};
            return event;
        case SDL_CONTROLLERAXISMOTION:
            event.type = sf::Event::JoystickMoved;
            event.joystickMove = {static_cast<unsigned>(from.caxis.which),
                                  kSdlAxes.at(from.caxis.axis),
                                  100.0F * from.caxis.value / SDL_JOYSTICK_AXIS_MAX};
            return event;
        default:
            return {};
    }
}

PadStyle style_of(SDL_GameController* pad) {
    switch (SDL_GameControllerGetType(pad)) {
        case SDL_CONTROLLER_TYPE_PS3:
        case SDL_CONTROLLER_TYPE_PS4:
        case SDL_CONTROLLER_TYPE_PS5:
            return PadStyle::PlayStation;
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
            return PadStyle::Nintendo;
        default:
            return PadStyle::Xbox;
    }
}

std::vector<std::optional<Pad>> numbered_buttons(SDL_GameController* pad) {
    SDL_Joystick* const joystick = SDL_GameControllerGetJoystick(pad);
    // This byte names SDL's driver, and its own, HIDAPI, numbers buttons in its own way.
    if (SDL_JoystickGetGUID(joystick).data[14] == 'h') return {};
    std::vector<std::optional<Pad>> parts(std::max(SDL_JoystickNumButtons(joystick), 0));
    const auto note = [&](const SDL_GameControllerButtonBind& bind, Pad part) {
        if (bind.bindType == SDL_CONTROLLER_BINDTYPE_BUTTON &&
            bind.value.button < std::ssize(parts))
            parts[bind.value.button] = part;
    };
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button) {
        note(SDL_GameControllerGetBindForButton(pad, static_cast<SDL_GameControllerButton>(button)),
             part_of(button));
    }
    note(SDL_GameControllerGetBindForAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT), Pad::LeftTrigger);
    note(SDL_GameControllerGetBindForAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT),
         Pad::RightTrigger);
    return parts;
}

}  // namespace

Gamepads::Gamepads() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // The window is not SDL's, so it never has the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // By position, so that the bottom button jumps on a Nintendo pad too.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    if (SDL_Init(SDL_INIT_GAMECONTROLLER) != 0)
        log::warn(std::string("playing without gamepads: ") + SDL_GetError());
}

Gamepads::~Gamepads() {
    SDL_Quit();
}

std::vector<sf::Event> Gamepads::take_events() {
    std::vector<sf::Event> events;
    for (SDL_Event from; SDL_PollEvent(&from) != 0;) {
        if (const auto event = pad_event(from)) events.push_back(*event);
    }
    return events;
}

std::optional<PadModel> Gamepads::model(unsigned id) const {
    SDL_GameController* const pad = SDL_GameControllerFromInstanceID(id);
    if (!pad) return {};
    return PadModel{style_of(pad), SDL_GameControllerGetVendor(pad), numbered_buttons(pad)};
}

}  // namespace ledgehound
