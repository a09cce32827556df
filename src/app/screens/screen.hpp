#pragma once

#include <SFML/Window/Event.hpp>

#include "app/input/source.hpp"

namespace ledgehound {

class Canvas;

/// A place such as the title, the map or a level, or a dialog over one. Only the top screen gets
/// input and time.
class Screen {
public:
    virtual ~Screen() = default;

    /// For the debug log.
    virtual std::string name() const = 0;

    /// If not, a key press hides the pointer.
    virtual bool needs_pointer() const { return false; }

    /// It has come to the top, whether new or uncovered.
    virtual void shown() {}
    /// Every event from the window. Returning true keeps it from `press`, `command` and `point`.
    virtual bool event(const sf::Event& /*event*/) { return false; }
    virtual void press(Source source) {
        if (const auto meaning = menu_command(source)) command(*meaning);
    }
    virtual void command(Command /*command*/) {}
    virtual void point(const Pointer& /*pointer*/) {}
    virtual void update(double /*seconds*/) {}
    /// Asked of the bottom screen each frame, even behind a dialog.
    virtual void tend(double /*seconds*/) {}

    /// Fills the window. Asked of the bottom screen, so it stays in sight behind dialogs.
    virtual void draw_scenery(Canvas& /*canvas*/) {}
    /// Asked of the top screen.
    virtual void draw(Canvas& /*canvas*/) {}
};

}  // namespace ledgehound
