#pragma once

#include <SFML/Window/Event.hpp>

// What SFML would report, for tests with no keyboard or gamepad.
namespace ledgehound::fake {

inline sf::Event plain(sf::Event::EventType type) {
    sf::Event event{};
    event.type = type;
    return event;
}

inline sf::Event key(sf::Keyboard::Key code, bool down) {
    sf::Event event = plain(down ? sf::Event::KeyPressed : sf::Event::KeyReleased);
    event.key = {};
    event.key.code = code;
    return event;
}

inline sf::Event button(unsigned pad, unsigned number, bool down) {
    sf::Event event =
        plain(down ? sf::Event::JoystickButtonPressed : sf::Event::JoystickButtonReleased);
    event.joystickButton = {pad, number};
    return event;
}

inline sf::Event tilt(unsigned pad, sf::Joystick::Axis axis, float position) {
    sf::Event event = plain(sf::Event::JoystickMoved);
    event.joystickMove = {pad, axis, position};
    return event;
}

inline sf::Event unplug(unsigned pad) {
    sf::Event event = plain(sf::Event::JoystickDisconnected);
    event.joystickConnect = {pad};
    return event;
}

}  // namespace ledgehound::fake
