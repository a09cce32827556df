#include "app/command_line.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

#include "app/commands/commands.hpp"
#include "app/game.hpp"
#include "app/manual.hpp"
#include "core/log.hpp"
#include "import/importer.hpp"
#include "level/level_schema.hpp"
#include "level/limits.hpp"
#include "level/pack_folder.hpp"
#include "level/problem.hpp"
#include "level/spelling.hpp"

namespace ledgehound {
namespace {

constexpr int kFailed = 1;
constexpr int kBadUsage = 2;

void refuse_to_record_over(const std::optional<std::filesystem::path>& record,
                           std::initializer_list<std::optional<std::filesystem::path>> needed) {
    for (const auto& file : needed) {
        std::error_code missing;
        if (record && file && equivalent(*record, file_on_disk(*file), missing))
            throw BadUsage("--record would overwrite " + file->string());
    }
}

/// Rather than a misspelt command.
bool looks_like_path(const std::string& word) {
    std::error_code missing;
    return !word.starts_with('-') && (word.find_first_of("./") != std::string::npos ||
                                      std::filesystem::exists(word, missing));
}

template <typename Target>
void add_difficulty(CLI::App& command, Target& target, const std::string& otherwise) {
    const std::vector<std::string> names(kDifficultyNames.begin(), kDifficultyNames.end());
    const auto choose = [&target](const std::string& name) {
        target = static_cast<Difficulty>(std::ranges::find(kDifficultyNames, name) -
                                         kDifficultyNames.begin());
    };
    command
        .add_option_function<std::string>("--difficulty", choose,
                                          "The enemies' timing; by default " + otherwise)
        ->transform(CLI::IsMember(names, CLI::ignore_case));
}

/// The commands, their flags, and what each runs.
class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "ledgehound " LEDGEHOUND_VERSION);
        app_.add_option("--log-level", log_level_, "What to print on standard error")
            ->transform(
                CLI::IsMember({"debug", "info", "warning", "error", "off"}, CLI::ignore_case))
            ->capture_default_str();
        app_.require_subcommand(0, 1)->fallthrough();
        app_.footer(
            "With no command, plays the level, pack, ghost or replay that is named, or else "
            "opens\nthe title screen. COMMAND --help tells more.");
        add_window_commands();
        add_replay();
        add_film();
        add_level_file_commands();
        add_import();
        add_simulate();
        add_navigation_commands();
        add_command("manual", "Print the manual page, in roff", [this] {
            std::cout << manual_page(app_);
            return 0;
        });
    }

    int run(int argc, const char* const* argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            if (error.get_exit_code() != 0) {
                if (const char* command = implied_command()) {
                    std::vector<const char*> words(argv, argv + argc);
                    words.insert(words.begin() + 1, command);
                    return CommandLine().run(argc + 1, words.data());
                }
                refuse_unknown_command();
            }
            return app_.exit(error) == 0 ? 0 : kBadUsage;
        }
        log::set_level(log_level_);
        return action_();
    }

private:
    /// For a file that is named with no command, perhaps after flags. Null if there is none.
    const char* implied_command() const {
        const std::vector<std::string> extra = app_.remaining();
        const auto file = std::ranges::find_if(extra, looks_like_path);
        if (!app_.get_subcommands().empty() || file == extra.end()) return nullptr;
        if (file != extra.begin() && !extra[0].starts_with('-')) return nullptr;
        return has_extension(*file, ".replay") && file == extra.begin() ? "replay" : "play";
    }

    void refuse_unknown_command() const {
        const std::vector<std::string> extra = app_.remaining();
        if (!app_.get_subcommands().empty() || extra.empty() || extra[0].starts_with('-')) return;
        std::vector<std::string_view> names;
        for (const CLI::App* command : app_.get_subcommands({}))
            names.push_back(command->get_name());
        throw BadUsage("unknown command " + in_quotes(extra[0]) + "; " +
                       suggestion(extra[0], names));
    }

    CLI::App* add_command(const std::string& name, const std::string& help,
                          std::function<int()> action) {
        return app_.add_subcommand(name, help)->callback([this, action = std::move(action)] {
            action_ = action;
        });
    }

    CLI::App* add_level_command(const std::string& name, const std::string& help,
                                std::function<int()> action) {
        CLI::App* command = add_command(name, help, std::move(action));
        command->add_option("LEVEL", level_, "A level file")->required();
        return command;
    }

    void add_window_commands() {
        CLI::App* play =
            add_command("play", "Play a level or a pack. F1 toggles the arc overlay", [this] {
                game_.level = level_;
                refuse_to_record_over(game_.record, {game_.level, game_.inputs, game_.ghost});
                return run_game(game_);
            });
        play->add_option("LEVEL", level_,
                         "A level file, a Tiled or LDtk map, a pack's folder, or a ghost to race")
            ->required();
        play->add_option("--ghost", game_.ghost, "Race the run in this file");
        play->add_option("--seed", game_.seed, "Chooses the enemies' random numbers");
        add_difficulty(*play, game_.difficulty, "as in the options, or normal with --inputs");
        play->add_option("--inputs", game_.inputs, "Watch a file of buttons being played");
        play->add_option("--record", game_.record, "Write the run to this file, for replay");
        play->add_flag("--overlay", game_.overlay, "Start with the overlay on");

        add_level_command("edit", "Edit a level, or start one if there is no such file", [this] {
            game_.level = level_;
            game_.edit = true;
            return run_game(game_);
        });

        CLI::App* render =
            add_level_command("render", "Draw a whole level to a PNG file (needs a display)",
                              [this] { return render_level(level_, render_); });
        render->add_option("-o,--output", render_.output, "The picture to write")->required();
        render->add_flag("--overlay", render_.overlay, "Draw surfaces and arcs too");
        render->add_option("--archetype", render_.archetype,
                           "Whose arcs; by default the first enemy's");
    }

    void add_replay() {
        CLI::App* replay = add_command("replay", "Watch a recording, or check it", [this] {
            refuse_to_record_over(replay_.record, {replay_.level});
            if (headless_) return check_replay(*game_.replay, replay_);
            game_.level = replay_.level;
            return run_game(game_);
        });
        replay->add_option("FILE", game_.replay, "A recording")->required();
        replay->add_option("--level", replay_.level,
                           "Play it in this level, with today's archetypes, and not in its own");
        CLI::Option* headless = replay->add_flag(
            "--headless", headless_, "With no window; exit 1 at the first tick that differs");
        replay->add_flag("--overlay", game_.overlay, "Start with the overlay on")
            ->excludes(headless);
        replay->add_option("--every", replay_.every, "Print every Kth tick, as simulate does")
            ->check(CLI::Range(1, limits::kTicks))
            ->needs(headless);
        replay->add_option("--record", replay_.record, "Write it again, as it plays out now")
            ->needs(headless);
    }

    void add_film() {
        CLI::App* film = add_level_command(
            "film", "Draw a file of buttons being played to numbered PNG files (needs a display)",
            [this] { return film_level(level_, film_); });
        const CLI::Range tick(0, limits::kTicks);
        film->add_option("--inputs", film_.inputs, "The buttons to play")->required();
        film->add_option("-o,--output", film_.folder, "The folder for 00000.png and so on")
            ->required();
        add_difficulty(*film, film_.difficulty, "normal");
        film->add_option("--from", film_.from, "The first tick to draw")->check(tick);
        film->add_option("--to", film_.to, "The last; by default the inputs' length")->check(tick);
        film->add_option("--overlay-from", film_.overlay_from, "Turn the overlay on at this tick")
            ->check(tick);
        film->add_flag("--still-camera", film_.still_camera,
                       "Cut between fixed views instead of scrolling");
        film->add_option("--fps", film_.fps, "Frames to a second of play")
            ->check(CLI::Range(5, 240))
            ->capture_default_str();
    }

    void add_level_file_commands() {
        add_level_command("new", "Write a starter level, never over a file", [this] {
            return as_pack_ ? new_pack(level_) : new_level(level_);
        })->add_flag("--pack", as_pack_, "Write a starter campaign, in a folder of that name");
        CLI::App* check = add_command("check", "Report the errors and warnings in levels and packs",
                                      [this] { return check_levels(levels_, as_json_); });
        check->add_option("LEVEL", levels_, "Level files, or packs' folders")->required();
        check->add_flag("--json", as_json_, "Print them as a JSON list on standard output");
        add_command("schema", "Print the JSON Schema of a level", [] {
            std::cout << level_schema();
            return 0;
        });
    }

    void add_import() {
        CLI::App* command =
            add_command("import", "Convert a Tiled map or an LDtk project to a level",
                        [this] { return import_file(level_, import_); });
        command->add_option("FILE", level_, "A .tmx, .tmj or .ldtk file")->required();
        command->add_option("-o,--output", import_.output, "The level to write")->required();
        command->add_option("--level", import_.level,
                            "Which of an LDtk project's; by default the one with the player");
        command
            ->add_option("--map", import_.mappings,
                         "What a layer, class or other name means, as in Rocks=solid; repeatable")
            ->type_name("NAME=MEANING")
            ->allow_extra_args(false);
        command->add_option("--scale", import_.scale, "Pixels to a tile; by default one grid cell")
            ->check(CLI::Range(1, 100'000));
        command
            ->add_option("--keep", import_.keep,
                         "Whose change stands where the level's and the map's conflict")
            ->transform(CLI::IsMember({"level", "map"}, CLI::ignore_case));
    }

    void add_simulate() {
        CLI::App* command = add_level_command(
            "simulate", "Run the game without a window, printing a JSON line a tick", [this] {
                refuse_to_record_over(simulate_.record, {level_, simulate_.inputs});
                return simulate_level(level_, simulate_);
            });
        command->add_option("--inputs", simulate_.inputs,
                            R"(A file of buttons: [{"ticks": 30, "hold": ["right"]}])");
        command
            ->add_option("--ticks", simulate_.ticks,
                         "How long to run, at 60 a second; by default the inputs' length")
            ->check(CLI::Range(0, limits::kTicks));
        command->add_option("--seed", simulate_.seed, "Chooses the enemies' random numbers");
        add_difficulty(*command, simulate_.difficulty, "normal");
        command->add_option("--every", simulate_.every, "Print only every Kth tick, and the last")
            ->check(CLI::Range(1, limits::kTicks));
        command->add_option("--record", simulate_.record, "Write the run to this file, for replay");
        command->add_flag("--no-enemies", simulate_.no_enemies, "Leave the enemies out");
        command->add_flag("--invulnerable", simulate_.invulnerable,
                          "Blows and spikes do not hurt the player");
    }

    void add_navigation_commands() {
        add_level_command("graph", "Print an archetype's surfaces and links as JSON",
                          [this] { return print_graph(level_, archetype_); })
            ->add_option("--archetype", archetype_, "Whose graph")
            ->capture_default_str();

        CLI::App* chase = add_level_command(
            "chase", "Send one enemy after a still target, printing a JSON line a case",
            [this] { return run_chases(level_, cases_, navigation_); });
        chase
            ->add_option(
                "--cases", cases_,
                R"(A file of [{"archetype": "grunt", "from": [x, y], "to": [x, y], "max_ticks": N}])")
            ->required();
        chase->add_option("--navigation", navigation_, "Overrides the archetypes' own")
            ->transform(CLI::IsMember({"sensors", "graph", "hybrid"}, CLI::ignore_case));

        CLI::App* solve =
            add_level_command("solve", "Print an inputs file that takes the player to the exit",
                              [this] { return solve_level(level_, with_enemies_, difficulty_); });
        solve->add_flag("--enemies", with_enemies_, "Win with the enemies present, on seed 0");
        add_difficulty(*solve, difficulty_, "normal");
    }

    CLI::App app_{"Ledgehound: a platformer whose enemies can go wherever their legs allow.",
                  "ledgehound"};
    std::function<int()> action_ = [this] { return run_game(game_); };
    std::string log_level_ = "warning";
    std::string level_;
    std::vector<std::string> levels_;
    std::string archetype_ = "grunt";
    std::string cases_;
    std::string navigation_;
    bool with_enemies_ = false;
    Difficulty difficulty_ = Difficulty::Normal;
    bool as_json_ = false;
    bool as_pack_ = false;
    bool headless_ = false;
    GameOptions game_;
    RenderOptions render_;
    FilmOptions film_;
    ImportFlags import_;
    SimulateOptions simulate_;
    ReplayOptions replay_;
};

}  // namespace

int run_command_line(int argc, const char* const* argv) {
    try {
        const int status = CommandLine().run(argc, argv);
        require_printed(std::cout.flush());
        return status;
    } catch (const BadFile& bad) {
        log::error(bad.what());
    } catch (const BadUsage& bad) {
        log::error(std::string("error: ") + bad.what());
        return kBadUsage;
    } catch (const std::exception& failure) {
        log::error(std::string("error: ") + failure.what());
    }
    return kFailed;
}

}  // namespace ledgehound
