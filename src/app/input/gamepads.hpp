#pragma once

#include <SFML/Window/Event.hpp>

#include <optional>
#include <vector>

#include "app/input/source.hpp"

namespace ledgehound {

struct PadModel {
    PadStyle style = PadStyle::Xbox;
    unsigned vendor = 0;  ///< USB's number for it.
    /// What each of the kernel's button numbers is. Empty for a pad that SDL reads by itself.
    std::vector<std::optional<Pad>> numbered;
};

/// Every gamepad, through SDL's game controller interface, which knows how each make is wired.
/// Make one at a time. If SDL cannot start, that is logged and no pad ever comes.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// What has happened, as SFML's joystick events but the same for every make: a button is a
    /// `Pad`, the sticks are X, Y and U, V, and the triggers are Z and R, from 0 to 100.
    std::vector<sf::Event> take_events();
    /// Of the pad with this id in an event. None once it has gone.
    std::optional<PadModel> model(unsigned id) const;
};

}  // namespace ledgehound
