#include "app/window.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Event.hpp>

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

}  // namespace

Window::Window(bool full_screen) : full_screen_(full_screen) {
    const auto desktop = sf::VideoMode::getDesktopMode();
    if (desktop.width > 0 && desktop.height > 0) {
        windowed_size_.x = std::min(windowed_size_.x, desktop.width);
        windowed_size_.y = std::min(windowed_size_.y, desktop.height);
    }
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
    if (const auto [width, height] = icon.getSize(); width > 0) {
        window_.setIcon(width, height, icon.getPixelsPtr());
    }
    cursor_shown_ = true;
    had_focus_ = false;
}

bool Window::poll(sf::Event& event) {
    if (!window_.pollEvent(event)) return false;
    // With no window manager, a window that opens under the mouse loses the focus before it has it.
    if (event.type == sf::Event::LostFocus && !had_focus_) return poll(event);
    had_focus_ = had_focus_ || event.type == sf::Event::GainedFocus;
    if (event.type == sf::Event::LostFocus) window_.setFramerateLimit(kBackgroundRate);
    if (event.type == sf::Event::GainedFocus) window_.setFramerateLimit(kFastestRate);
    if (event.type == sf::Event::MouseMoved) show_cursor(true);
    if (event.type == sf::Event::KeyPressed || event.type == sf::Event::JoystickButtonPressed) {
        show_cursor(cursor_kept_);
    }
    return true;
}

void Window::show_cursor(bool shown) {
    if (shown != cursor_shown_) window_.setMouseCursorVisible(shown);
    cursor_shown_ = shown;
}

Vec2 Window::size() const {
    return {static_cast<double>(window_.getSize().x), static_cast<double>(window_.getSize().y)};
}

}  // namespace ledgehound
