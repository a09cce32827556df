#include "app/game.hpp"

#include <SFML/System/Clock.hpp>

#include "app/saves/level_file.hpp"
#include "app/screens/screens.hpp"
#include "app/window.hpp"
#include "level/data_files.hpp"
#include "level/inputs_file.hpp"
#include "platform/desktop/display.hpp"
#include "platform/signals.hpp"

namespace ledgehound {

int run_game(const GameOptions& options) {
    std::optional<LoadedLevel> level;
    if (options.edit) LevelFile(*options.level).document();
    if (options.replay) {
        level = LoadedLevel::read_recording(*options.replay, options.level);
    } else if (options.level && !options.edit) {
        level = LoadedLevel::read(*options.level);
    }
    if (level && options.inputs) level->inputs = load_inputs(*options.inputs);
    Campaign campaign = Campaign::load(data_folder() / "levels");
    platform::require_display();

    // Release 0.1.0 named keys by the first layout, whichever was in use.
    Shell shell(options, std::move(campaign), KeyboardLayout(platform::key_caps(0)));
    platform::defer_stop_signals();
    const Settings& settings = shell.saves.settings();
    Window window(settings.full_screen);
    Gamepads gamepads;
    if (options.edit) {
        shell.go(editor_screen(shell, *options.level));
    } else if (level) {
        start_loading(shell,
                      {level->card.name, [read = std::move(*level)](const OnProgress& progress) {
                           return read.baked(progress);
                       }});
    } else {
        shell.go(title_screen(shell));
    }

    sf::Clock frame;
    while (shell.running() && !platform::stop_requested()) {
        window.keep_cursor(shell.top().needs_pointer());
        const std::vector<sf::Event> events = window.take_events();
        if (const auto layout = window.take_new_layout()) shell.input.set_layout(*layout);
        for (const sf::Event& event : events) shell.handle(event, window.size());
        if (shell.read(gamepads)) window.rest_cursor();
        if (window.set_full_screen(settings.full_screen)) shell.input.release_all();
        shell.update(std::min<double>(frame.restart().asSeconds(), TickClock::kLongestFrame));
        shell.draw(window.target());
        window.display();
    }
    shell.shut_down();
    platform::obey_stop_signal();
    return shell.recorder.failed() ? 1 : 0;
}

}  // namespace ledgehound
