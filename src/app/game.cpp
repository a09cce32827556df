#include "app/game.hpp"

#include <SFML/System/Clock.hpp>

#include "app/commands/commands.hpp"
#include "app/library.hpp"
#include "app/saves/level_file.hpp"
#include "app/screens/screens.hpp"
#include "app/window.hpp"
#include "level/data_files.hpp"
#include "level/inputs_file.hpp"
#include "level/pack_folder.hpp"
#include "platform/desktop/display.hpp"
#include "platform/signals.hpp"

namespace ledgehound {
namespace {

/// What the window opens on. With neither, the title screen or the editor.
struct Start {
    std::optional<LoadedLevel> level;
    CampaignPtr pack;
};

void require_editable(const std::filesystem::path& file) {
    if (!pack_named_by(file).empty())
        throw BadFile({{.file = file, .message = "this is a pack; name one of its levels"}});
    LevelFile(file).document();
}

Start start_for(const GameOptions& options, const Campaign& shipped) {
    if (options.replay) return {LoadedLevel::read_recording(*options.replay, options.level)};
    if (options.edit) require_editable(*options.level);
    if (options.edit || !options.level) return {};

    std::filesystem::path file = *options.level;
    std::optional<std::filesystem::path> ghost = options.ghost;
    if (const std::filesystem::path folder = pack_named_by(file); !folder.empty()) {
        const CampaignPtr pack = open_campaign(folder, shipped);
        if (!ghost && options.inputs) throw BadUsage("--inputs needs a level, not a pack");
        if (!ghost) return {.pack = pack};
        file = level_of_ghost(load_ghost(*ghost), *ghost, shipped, pack.get());
    } else if (!ghost && has_extension(file, ".ghost")) {
        ghost = file;
        file = level_of_ghost(load_ghost(*ghost), *ghost, shipped);
    }
    LoadedLevel level = LoadedLevel::read(file).with_art_checked();
    if (options.inputs) level.inputs = load_inputs(*options.inputs);
    return {ghost ? level.against(*ghost) : level};
}

}  // namespace

int run_game(const GameOptions& options) {
    Campaign campaign = Campaign::load(data_folder() / "levels");
    Start start = start_for(options, campaign);
    std::optional<LoadedLevel>& level = start.level;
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
    } else if (start.pack) {
        shell.go(pack_screen(shell, start.pack));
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
