// The commands that run the game with no window: `simulate` and `replay --headless`.
#include <iomanip>
#include <iostream>
#include <sstream>

#include "app/commands/commands.hpp"
#include "app/commands/json_output.hpp"
#include "app/commands/meter.hpp"
#include "app/loaded_level.hpp"
#include "app/saves/output_file.hpp"
#include "core/log.hpp"
#include "level/inputs_file.hpp"
#include "replay/state_hash.hpp"
#include "replay/timeline.hpp"

namespace ledgehound {
namespace {

using Json = nlohmann::ordered_json;

/// What `--record` names, if it is given.
std::optional<OutputFile> recording_file(const std::optional<std::string>& name,
                                         const std::string& command) {
    if (!name) return {};
    return OutputFile(*name, command, "recording");
}

}  // namespace

int simulate_level(const std::string& file, const SimulateOptions& options) {
    const LoadedLevel level = LoadedLevel::read(file);
    World world(level.stage, {.seed = options.seed,
                              .enemies = !options.no_enemies,
                              .invulnerable = options.invulnerable,
                              .difficulty = options.difficulty});
    if (!options.inputs && !options.ticks)
        log::warn("warning: with neither --inputs nor --ticks there is nothing to run");
    Inputs inputs = options.inputs ? load_inputs(*options.inputs) : Inputs{};
    const Tick last = options.ticks.value_or(duration(inputs));
    Playback playback(std::move(inputs));
    Recording recording{
        level.source,
        {.seed = options.seed, .enemies = !options.no_enemies, .difficulty = options.difficulty}};
    if (options.record && last > Recording::kMostTicks)
        throw BadUsage("--record: a recording holds at most 10000000 ticks");
    if (options.record && last == 0) throw BadUsage("--record: there is no tick to record");
    // Written only at the end, so a run that is cut short leaves the old recording.
    std::optional<OutputFile> output = recording_file(options.record, "simulate");
    std::ostream& console = output ? output->console() : std::cout;

    Meter meter;
    // Unwatched, a graph is left until an enemy needs it, which may be never.
    if (meter.on_terminal() && !options.no_enemies && last > 0)
        world.stage().bake_for_enemies(meter.begin("baking"));
    const OnProgress progress = meter.begin("simulating");
    for (bool over = last == 0; !over;) {
        const Buttons buttons = playback.next();
        world.step(buttons);
        if (options.record) {
            recording.moves.push_back({buttons, options.invulnerable});
            recording.hashes.push_back(static_cast<std::uint16_t>(state_hash(world)));
        }
        progress(1.0 * world.tick() / last);
        over = world.tick() == last || world.outcome() != Outcome::Playing;
        if (!over && world.tick() % options.every != 0) continue;
        meter.make_way();
        print_line(json_of(world), console);
    }
    meter.make_way();
    if (output) output->write(recording_bytes(recording));
    return 0;
}

int check_replay(const std::string& file, const ReplayOptions& options) {
    const LoadedLevel level = LoadedLevel::read_recording(file, options.level);
    if (level.recording->ticks() == 0)
        throw BadFile(
            {{Problem::Severity::Error, file, "", "the recording is empty, so it proves nothing"}});
    std::optional<OutputFile> output = recording_file(options.record, "replay");
    std::ostream& console = output ? output->console() : std::cout;
    Timeline timeline(level.stage, *level.recording);
    const World& world = timeline.world();
    const auto over = [&] {
        return timeline.at_end() || (timeline.first_difference() && !options.record);
    };
    {
        Meter meter;
        if (meter.on_terminal() && level.recording->opening.enemies)
            level.stage->bake_for_enemies(meter.begin("baking"));
        const OnProgress progress = meter.begin("replaying");
        while (!over()) {
            timeline.retrace();
            progress(1.0 * timeline.now() / level.recording->ticks());
            if (!options.every || (!over() && timeline.now() % *options.every != 0)) continue;
            meter.make_way();
            print_line(json_of(world), console);
        }
    }
    if (output) output->write(recording_bytes(timeline.recording()));

    const std::optional<Tick> difference = timeline.first_difference();
    std::ostringstream hash;
    hash << std::hex << std::setw(16) << std::setfill('0') << state_hash(world);
    print_line({{"ticks", timeline.now()},
                {"outcome", kOutcomeNames[static_cast<int>(world.outcome())]},
                {"hash", hash.str()},
                {"first_difference", difference ? Json(*difference) : Json()}},
               console);
    if (!difference || options.record) return 0;
    log::error(file + ": the run first differs from the recording at tick " +
               std::to_string(*difference));
    return 1;
}

}  // namespace ledgehound
