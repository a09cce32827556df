#pragma once

#include "app/campaign.hpp"
#include "app/game.hpp"
#include "app/input/gamepads.hpp"
#include "app/input/input.hpp"
#include "app/saves/recorder.hpp"
#include "app/saves/saves.hpp"
#include "app/screens/screen.hpp"
#include "core/job.hpp"
#include "view/audio/audio.hpp"
#include "view/ui/notices.hpp"

namespace sf {
class RenderTarget;
}

namespace ledgehound {

/// The stack of screens and all that they share. The loop feeds it events and time.
class Shell {
public:
    /// `layout` tells which keys the settings of release 0.1.0 meant.
    Shell(GameOptions game_options, Campaign levels, const KeyboardLayout& layout = {});

    /// `window` is its size in pixels.
    void handle(const sf::Event& event, Vec2 window);
    /// Handles what has happened on them, and returns whether a button was pressed.
    bool read(Gamepads& gamepads);
    void update(double seconds);
    void draw(sf::RenderTarget& target);

    /// Leaves every screen for this one, which fades in.
    void go(std::unique_ptr<Screen> screen);
    void open(std::unique_ptr<Screen> dialog);
    void close();
    void fade_in() { darkness_ = 1; }
    void quit() { running_ = false; }
    /// After the last frame: ends the screens, which save what they hold, and saves the settings.
    void shut_down();
    bool running() const { return running_; }
    bool empty() const { return screens_.empty(); }
    Screen& top() const { return *screens_.back(); }

    /// On screen and on standard error.
    void warn(const std::string& message);
    /// The key or button for `Confirm` or `Back` on the device in use.
    std::string key_for(Command command) const;
    /// Seconds since the game started, for menus' animation.
    double time() const { return time_; }

    const GameOptions options;
    const Campaign campaign;
    Notices notices;
    Saves saves;
    Recorder recorder;
    Input input;
    Audio audio;
    Workers workers;

private:
    void connect(unsigned pad, const PadModel& model);
    void use_mouse(const sf::Event& event, Vec2 window);
    void retire_top();
    void show_top();

    std::vector<std::unique_ptr<Screen>> screens_;
    /// Kept until the frame ends, since a screen leaves from inside its own methods.
    std::vector<std::unique_ptr<Screen>> retired_;
    double time_ = 0;
    double darkness_ = 0;
    bool mouse_down_ = false;
    bool running_ = true;
};

}  // namespace ledgehound
