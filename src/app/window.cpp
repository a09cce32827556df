#include "app/window.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/System/Err.hpp>

#include <utility>

#include "view/draw/text.hpp"
#include "view/ui/emblems.hpp"

namespace ledgehound {
namespace {

/// Frames a second, for drivers that ignore vertical sync and while another window has the focus.
constexpr unsigned kFastestRate = 250;
constexpr unsigned kBackgroundRate = 30;

sf::Image paint_icon() {
    constexpr unsigned kPixels = 128;
    sf::RenderTexture texture;
    if (!texture.create(kPixels, kPixels)) return {};
    texture.clear(sf::Color::Transparent);
    Painter painter;
    paint_badge(painter, use_pixels(texture) / 2, kPixels - 2);
    painter.draw(texture);
    texture.display();
    return texture.getTexture().copyToImage();
}

/// SFML 2.5 centres a window's height by the screen's width, and with no window manager to correct
/// that, it hangs off the bottom.
void keep_on_screen(sf::Window& window) {
    const int room = static_cast<int>(sf::VideoMode::getDesktopMode().height) -
                     static_cast<int>(window.getSize().y);
    const sf::Vector2i place = window.getPosition();
    if (room >= 0 && place.y > room) window.setPosition({place.x, room / 2});
}

/// Two thirds of the screen, but 1280 by 720 at least, if the screen has that.
sf::Vector2u first_size() {
    const auto desktop = sf::VideoMode::getDesktopMode();
    const Vec2 screen{static_cast<double>(desktop.width), static_cast<double>(desktop.height)};
    const Vec2 size = Vec2{1280, 720} * std::max(1.0, interface_scale(screen) * 2 / 3);
    const auto within = [](double wanted, unsigned most) {
        const auto pixels = static_cast<unsigned>(std::lround(wanted));
        return most > 0 ? std::min(pixels, most) : pixels;
    };
    return {within(size.x, desktop.width), within(size.y, desktop.height)};
}

bool is_key(const sf::Event& event) {
    return event.type == sf::Event::KeyPressed || event.type == sf::Event::KeyReleased;
}

bool is_joystick(const sf::Event& event) {
    return event.type >= sf::Event::JoystickButtonPressed &&
           event.type <= sf::Event::JoystickDisconnected;
}

}  // namespace

Window::Window(bool full_screen) : windowed_size_(first_size()), full_screen_(full_screen) {
    create();
}

bool Window::set_full_screen(bool full_screen) {
    if (full_screen == full_screen_) return false;
    if (full_screen) windowed_size_ = window_.getSize();
    full_screen_ = full_screen;
    create();
    return true;
}

void Window::create() {
    const sf::Image icon = paint_icon();
    // SFML complains where there is no vertical sync, as under Xvfb. The frame limit covers that.
    std::streambuf* const complaints = sf::err().rdbuf(nullptr);
    window_.create(full_screen_ ? sf::VideoMode::getDesktopMode()
                                : sf::VideoMode(windowed_size_.x, windowed_size_.y),
                   "Ledgehound", full_screen_ ? sf::Style::Fullscreen : sf::Style::Default);
    window_.setVerticalSyncEnabled(true);
    sf::err().rdbuf(complaints);
    keep_on_screen(window_);
    window_.setFramerateLimit(kFastestRate);
    window_.setKeyRepeatEnabled(false);
    platform::watch_keyboard(window_.getSystemHandle());
    held_.reset();
    if (const auto [width, height] = icon.getSize(); width > 0) {
        window_.setIcon(width, height, icon.getPixelsPtr());
    }
    cursor_shown_ = true;
    had_focus_ = false;
}

/// SFML 2.5 names a character key by its letter, or not at all. So keys are read from X as well,
/// and each character key takes the place of SFML's, which keeps it in order with clicks and text.
/// Should the two get out of step, only that order suffers, and only for this frame.
std::vector<sf::Event> Window::take_events() {
    std::vector<sf::Event> events;
    const auto give = [&](const sf::Event& event) {
        if (note(event)) events.push_back(event);
    };
    const auto give_stroke = [&] {
        if (strokes_.front().key.code != sf::Keyboard::Unknown) give(strokes_.front());
        strokes_.pop_front();
    };
    read_keyboard();
    for (sf::Event event{}; window_.pollEvent(event);) {
        if (is_key(event)) {
            if (strokes_.empty()) read_keyboard();
            // A letter composed with a dead key comes with a press of its own.
            if (!strokes_.empty() && strokes_.front().type == event.type) give_stroke();
            if (event.key.code == sf::Keyboard::Unknown || is_character_key(event.key.code))
                continue;
        }
        if (!is_joystick(event)) give(event);
    }
    while (!strokes_.empty()) give_stroke();
    return events;
}

std::optional<KeyboardLayout> Window::take_new_layout() {
    if (!std::exchange(layout_changed_, false)) return {};
    return KeyboardLayout(platform::key_caps(platform::active_key_group()));
}

void Window::read_keyboard() {
    const platform::KeyboardEvents news = platform::take_keyboard_events();
    layout_changed_ = layout_changed_ || news.layout_changed;
    for (const platform::KeyStroke& stroke : news.strokes) {
        sf::Event event{};
        event.type = stroke.down ? sf::Event::KeyPressed : sf::Event::KeyReleased;
        event.key = {position_of_keycode(stroke.keycode), stroke.alt, stroke.control, stroke.shift,
                     stroke.system};
        strokes_.push_back(event);
    }
}

bool Window::note(const sf::Event& event) {
    switch (event.type) {
        case sf::Event::GainedFocus:
            had_focus_ = true;
            window_.setFramerateLimit(kFastestRate);
            return true;
        case sf::Event::LostFocus:
            // With no window manager, a window that opens under the mouse loses the focus first.
            if (!had_focus_) return false;
            window_.setFramerateLimit(kBackgroundRate);
            window_.setKeyRepeatEnabled(false);
            held_.reset();
            return true;
        case sf::Event::MouseMoved:
            show_cursor(true);
            return true;
        case sf::Event::KeyPressed:
            if (held_[event.key.code]) return false;
            held_.set(event.key.code);
            // Only now: the repeats of a key held since before the window had the focus, as in
            // Alt + Enter, would pass for a press.
            window_.setKeyRepeatEnabled(true);
            rest_cursor();
            return true;
        case sf::Event::KeyReleased:
            held_.reset(event.key.code);
            return true;
        default:
            return true;
    }
}

void Window::show_cursor(bool shown) {
    if (shown != cursor_shown_) window_.setMouseCursorVisible(shown);
    cursor_shown_ = shown;
}

Vec2 Window::size() const {
    return {static_cast<double>(window_.getSize().x), static_cast<double>(window_.getSize().y)};
}

}  // namespace ledgehound
