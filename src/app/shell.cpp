#include "app/shell.hpp"

#include <utility>

#include "app/saves/first_release_bindings.hpp"
#include "core/log.hpp"
#include "platform/paths.hpp"
#include "view/ui/canvas.hpp"

namespace ledgehound {
namespace {

constexpr double kFadeSeconds = 0.25;

bool toggles_full_screen(const sf::Event& event) {
    return event.type == sf::Event::KeyPressed && event.key.alt &&
           event.key.code == sf::Keyboard::Enter;
}

}  // namespace

Shell::Shell(GameOptions game_options, Campaign levels, const KeyboardLayout& layout)
    : options(std::move(game_options)),
      campaign(std::move(levels)),
      saves(
          platform::user_folder(platform::UserFolder::Config),
          platform::user_folder(platform::UserFolder::Data),
          [this](const std::string& message) { warn(message); }, layout),
      recorder(options.record, [this](const std::string& message) { notices.add(message); }),
      input(saves.settings().bindings) {}

void Shell::handle(const sf::Event& event, Vec2 window) {
    if (toggles_full_screen(event)) {
        saves.settings().full_screen = !saves.settings().full_screen;
        return;
    }
    if (event.type == sf::Event::JoystickConnected) notices.add("Gamepad connected");
    if (event.type == sf::Event::JoystickDisconnected) notices.add("Gamepad disconnected");

    // The screen goes first, to see which device was in use. Input must still see every release.
    const bool taken = screens_.back()->event(event);
    const auto pressed = input.handle(event);
    if (taken) return;
    if (event.type == sf::Event::Closed) quit();
    if (pressed) screens_.back()->press(*pressed);
    use_mouse(event, window);
}

bool Shell::read(Gamepads& gamepads) {
    bool pressed = false;
    for (const sf::Event& event : gamepads.take_events()) {
        if (event.type == sf::Event::JoystickConnected) {
            const unsigned pad = event.joystickConnect.joystickId;
            if (const auto model = gamepads.model(pad)) connect(pad, *model);
        }
        pressed = pressed || event.type == sf::Event::JoystickButtonPressed;
        handle(event, {});
    }
    return pressed;
}

void Shell::connect(unsigned pad, const PadModel& model) {
    input.set_style(pad, model.style);
    Settings& settings = saves.settings();
    if (std::exchange(settings.gamepad_by_number, false))
        settings.bindings = with_numbers_resolved(settings.bindings, model);
}

void Shell::use_mouse(const sf::Event& event, Vec2 window) {
    Screen& screen = *screens_.back();
    const auto point = [&](Pointer::Kind kind, double x, double y) {
        screen.point({kind, Canvas::from_pixel({x, y}, window)});
    };
    if (event.type == sf::Event::MouseMoved) {
        point(mouse_down_ ? Pointer::Kind::Drag : Pointer::Kind::Hover, event.mouseMove.x,
              event.mouseMove.y);
    } else if (event.type == sf::Event::MouseButtonPressed) {
        mouse_down_ = event.mouseButton.button == sf::Mouse::Left;
        if (mouse_down_) point(Pointer::Kind::Click, event.mouseButton.x, event.mouseButton.y);
        if (event.mouseButton.button == sf::Mouse::Right) screen.command(Command::Back);
    } else if (event.type == sf::Event::MouseButtonReleased || event.type == sf::Event::LostFocus) {
        mouse_down_ = false;
    } else if (event.type == sf::Event::MouseWheelScrolled) {
        screen.command(event.mouseWheelScroll.delta > 0 ? Command::Up : Command::Down);
    }
}

void Shell::update(double seconds) {
    time_ += seconds;
    darkness_ = approach(darkness_, 0, seconds / kFadeSeconds);
    notices.update(seconds);
    if (const auto command = input.repeat(seconds)) screens_.back()->command(*command);
    screens_.front()->tend(seconds);
    screens_.back()->update(seconds);
    retired_.clear();

    const Settings& settings = saves.settings();
    audio.set_volumes(settings.master_volume / 100.0, settings.music_volume / 100.0,
                      settings.effects_volume / 100.0);
    if (!mouse_down_) saves.save_settings();
}

void Shell::draw(sf::RenderTarget& target) {
    Canvas canvas(target);
    screens_.front()->draw_scenery(canvas);
    screens_.back()->draw(canvas);
    if (darkness_ > 0) canvas.dim(darkness_);
    notices.draw(canvas);
}

void Shell::go(std::unique_ptr<Screen> screen) {
    while (!screens_.empty()) retire_top();
    audio.set_paused(false);
    fade_in();
    open(std::move(screen));
}

void Shell::open(std::unique_ptr<Screen> dialog) {
    screens_.push_back(std::move(dialog));
    show_top();
}

void Shell::close() {
    retire_top();
    show_top();
}

void Shell::shut_down() {
    retired_.clear();
    while (!screens_.empty()) screens_.pop_back();
    saves.save_settings();
}

void Shell::retire_top() {
    retired_.push_back(std::move(screens_.back()));
    screens_.pop_back();
}

void Shell::show_top() {
    input.flush();
    screens_.back()->shown();
    log::debug("screen: " + screens_.back()->name());
}

void Shell::warn(const std::string& message) {
    log::warn(message);
    notices.add(message);
}

std::string Shell::key_for(Command command) const {
    const bool confirm = command == Command::Confirm;
    if (input.device() == Device::Gamepad) return input.legend(confirm ? Pad::A : Pad::B);
    return input.legend(confirm ? sf::Keyboard::Enter : sf::Keyboard::Escape);
}

}  // namespace ledgehound
