#include "app/input/input.hpp"

namespace ledgehound {
namespace {

constexpr double kFirstRepeat = 0.4;  ///< Seconds.
constexpr double kNextRepeat = 0.11;

struct Axis {
    std::optional<Pad> negative;  ///< None for a trigger.
    Pad positive;
    float threshold;  ///< Of 100.
};

/// In the order of `sf::Joystick::Axis`. A stick must go further down than across, so that a
/// slanted run and a jump do not drop through a platform.
constexpr std::array<Axis, 6> kAxes{{
    {Pad::StickLeft, Pad::StickRight, 40},
    {Pad::StickUp, Pad::StickDown, 70},
    {{}, Pad::LeftTrigger, 40},
    {{}, Pad::RightTrigger, 40},
    {Pad::RightStickLeft, Pad::RightStickRight, 60},
    {Pad::RightStickUp, Pad::RightStickDown, 60},
}};

/// A tilt ends this far below where it began, so that a stick at the threshold does not chatter.
constexpr float kSlack = 12;

}  // namespace

std::optional<Source> Input::handle(const sf::Event& event) {
    switch (event.type) {
        case sf::Event::KeyPressed:
            focused_ = true;
            [[fallthrough]];
        case sf::Event::KeyReleased:
            if (event.key.code == sf::Keyboard::Unknown) return {};
            return set(kKeyboard, event.key.code, event.type == sf::Event::KeyPressed);
        case sf::Event::JoystickButtonPressed:
            return push_button(event.joystickButton, true);
        case sf::Event::JoystickButtonReleased:
            return push_button(event.joystickButton, false);
        case sf::Event::JoystickMoved:
            return tilt(event.joystickMove);
        case sf::Event::JoystickDisconnected:
            std::erase_if(held_, [&](const Held& held) {
                return held.owner == static_cast<int>(event.joystickConnect.joystickId);
            });
            update_latch();
            device_ = Device::Keyboard;
            return {};
        case sf::Event::LostFocus:
            // The releases will go to another window.
            release_all();
            [[fallthrough]];
        case sf::Event::GainedFocus:
            focused_ = event.type == sf::Event::GainedFocus;
            return {};
        default:
            return {};
    }
}

std::optional<Source> Input::push_button(const sf::Event::JoystickButtonEvent& button, bool down) {
    if (button.button >= source_names(Device::Gamepad).size()) return {};
    return set(static_cast<int>(button.joystickId), static_cast<Pad>(button.button), down);
}

std::optional<Source> Input::tilt(const sf::Event::JoystickMoveEvent& move) {
    const Axis& axis = kAxes.at(move.axis);
    const int owner = static_cast<int>(move.joystickId);
    const auto lean = [&](Pad way, float amount) {
        const float slack = find(owner, way) == held_.end() ? 0 : kSlack;
        return set(owner, way, amount >= axis.threshold - slack);
    };
    const auto negative = axis.negative ? lean(*axis.negative, -move.position) : std::nullopt;
    const auto positive = lean(axis.positive, move.position);
    return negative ? negative : positive;
}

std::optional<Source> Input::set(int owner, Source source, bool down) {
    const auto held = find(owner, source);
    // Gamepads report to every window, focused or not.
    if (down == (held != held_.end()) || !focused_) return {};
    if (!down) {
        held_.erase(held);
        until_repeat_ = kFirstRepeat;
        update_latch();
        return {};
    }
    if (jumps_past_up(source)) latch_.press_again(Button::Jump);
    held_.push_back({owner, source});
    device_ = source.device;
    if (owner != kKeyboard) style_ = styles_[owner];
    if (steers(source)) steering_slot_ = bindings_.find(source)->slot;
    until_repeat_ = kFirstRepeat;
    update_latch();
    return source;
}

std::vector<Input::Held>::iterator Input::find(int owner, Source source) {
    return std::ranges::find_if(
        held_, [&](const Held& held) { return held.owner == owner && held.source == source; });
}

bool Input::steers(Source source) const {
    const auto place = bindings_.find(source);
    return place && (place->control == Control::Left || place->control == Control::Right);
}

/// A climber's up key may be holding jump down, and must not mask the key that jumps off.
bool Input::jumps_past_up(Source source) const {
    const auto does_both = [&](const Held& held) {
        return bindings_.does(held.source, Control::Up) &&
               bindings_.does(held.source, Control::Jump);
    };
    return bindings_.does(source, Control::Jump) && !bindings_.does(source, Control::Up) &&
           std::ranges::any_of(held_, does_both);
}

void Input::update_latch() {
    Buttons buttons;
    for (const Held& held : held_) {
        if (held.flushed && !steers(held.source)) continue;
        for (const Bindings::Place place : bindings_.places_of(held.source)) {
            if (const auto button = button_of(place.control)) buttons.set(*button);
        }
    }
    latch_.hold(buttons);
}

std::optional<Command> Input::repeat(double seconds) {
    if (held_.empty() || held_.back().flushed) return {};
    const auto command = menu_command(held_.back().source);
    if (!command || command == Command::Confirm || command == Command::Back) return {};
    // A slow frame must not turn a tap into a hold.
    until_repeat_ -= std::min(seconds, kNextRepeat);
    if (until_repeat_ > 0) return {};
    until_repeat_ = kNextRepeat;
    return command;
}

void Input::flush() {
    for (Held& held : held_) held.flushed = true;
    update_latch();
    latch_.forget_presses();
}

void Input::release_all() {
    held_.clear();
    flush();
}

std::string Input::legend(Source source) const {
    const std::string_view own = source.device == Device::Keyboard
                                     ? layout_.legend(static_cast<sf::Keyboard::Key>(source.code))
                                     : "";
    return std::string(own.empty() ? legend_of(source, style_) : own);
}

sf::Event Input::by_letter(sf::Event event) const {
    if (event.type == sf::Event::KeyPressed || event.type == sf::Event::KeyReleased)
        event.key.code = layout_.letter_at(event.key.code);
    return event;
}

std::string Input::label(std::string_view control) const {
    const auto* found = std::ranges::find(kControlNames, control);
    if (found == kControlNames.end()) return {};
    return label(static_cast<Control>(found - kControlNames.begin()));
}

std::string Input::label(Control control) const {
    // Jump's first key, Space, suits both hand positions.
    const bool by_hand = device_ == Device::Keyboard && control != Control::Jump &&
                         Bindings::device_of(steering_slot_) == device_;
    auto source = by_hand ? bindings_.at({control, steering_slot_}) : std::nullopt;
    if (!source) source = bindings_.first(control, device_);
    return source ? legend(*source) : "no key";
}

}  // namespace ledgehound
