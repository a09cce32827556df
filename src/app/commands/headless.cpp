#include <nlohmann/json.hpp>

#include <iomanip>
#include <iostream>
#include <sstream>

#include "analysis/solver.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/meter.hpp"
#include "app/loaded_level.hpp"
#include "app/saves/output_file.hpp"
#include "core/log.hpp"
#include "level/cast_reader.hpp"
#include "level/inputs_file.hpp"
#include "level/spelling.hpp"
#include "replay/state_hash.hpp"
#include "replay/timeline.hpp"
#include "sim/drill.hpp"

namespace ledgehound {
namespace {

using Json = nlohmann::ordered_json;

/// Six decimals: enough for any use, and 4 prints as 4.0 rather than 3.9999999999999996.
Json json_of(Vec2 v) {
    const auto tidy = [](double x) { return std::round(x * 1e6) / 1e6 + 0.0; };
    return {tidy(v.x), tidy(v.y)};
}

std::string_view grip_name(Grip grip) {
    switch (grip) {
        case Grip::Ladder:
            return "ladder";
        case Grip::Crawl:
            return "crawl";
        case Grip::Ledge:
            return "ledge";
        case Grip::None:
            break;
    }
    return "none";
}

Json json_of(const Hold& hold) {
    return {{"ticks", hold.ticks}, {"hold", hold.buttons.names()}};
}

Json json_of(const Enemy& enemy) {
    const Archetype& archetype = enemy.archetype();
    return {{"id", enemy.id},
            {"archetype", archetype.spelling.empty() ? archetype.name : archetype.spelling},
            {"state", enemy.mind.state_name()},
            {"at", json_of(enemy.body.position)},
            {"grounded", enemy.body.grounded()},
            {"health", enemy.health},
            {"buttons", enemy.buttons.names()},
            {"facing", enemy.body.facing < 0 ? "left" : "right"},
            {"grip", grip_name(enemy.body.grip)}};
}

template <typename Item>
Json json_of(const std::vector<Item>& items) {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(json_of(item));
    return list;
}

Json json_of(const World& world) {
    const Body& body = world.player().body;
    return {{"tick", world.tick()},
            {"outcome", kOutcomeNames[static_cast<int>(world.outcome())]},
            {"player",
             {{"at", json_of(body.position)},
              {"velocity", json_of(body.velocity + Vec2{body.drift, 0})},
              {"grounded", body.grounded()},
              {"health", world.player().health},
              {"grip", grip_name(body.grip)}}},
            {"enemies", json_of(world.enemies())}};
}

Json json_of(const Link& link, const SurfaceMap& map) {
    return {{"from", link.from},
            {"to", link.to},
            {"kind", kLinkKindNames[static_cast<int>(link.kind)]},
            {"takeoff", json_of(link.takeoff())},
            {"landing", json_of(link.landing())},
            {"ticks", link.ticks},
            {"on_foot", link.on_foot},
            {"start", json_of(map.position({link.from, link.manoeuvre.start}, link.proved_at))},
            {"inputs", json_of(link.inputs)}};
}

void print(const Json& json, std::ostream& stream = std::cout) {
    require_printed(stream << json.dump() + '\n');
}

/// What `--record` names, if it is given.
std::optional<OutputFile> recording_file(const std::optional<std::string>& name,
                                         const std::string& command) {
    if (!name) return {};
    return OutputFile(*name, command, "recording");
}

std::vector<ChaseCase> load_cases(const std::filesystem::path& file, const Cast& cast) {
    Document document(file);
    std::vector<ChaseCase> cases;
    for (const Node& item : document.root().items(limits::kTicks)) {
        if (!item.is_object()) continue;
        cases.push_back(
            {read_archetype_name(item.required("archetype", "a name"), cast, "grunt"),
             item.required("from", "a point [x, y]").point(),
             item.required("to", "a point [x, y]").point(),
             item.required("max_ticks", "a whole number").whole({0, limits::kChaseTicks})});
    }
    document.finish();
    return cases;
}

std::optional<Inputs> search(const std::shared_ptr<const Stage>& stage, bool with_enemies,
                             Difficulty difficulty) {
    if (!stage->level().exit) return {};
    Meter meter;
    stage->role(stage->level().player.archetype).bake({meter.begin("baking the player's graph")});
    if (with_enemies) stage->bake_for_enemies(meter.begin("baking the enemies' graphs"));
    meter.begin("searching");
    return with_enemies ? solve_with_enemies(stage, difficulty) : solve(stage);
}

}  // namespace

void require_printed(const std::ostream& stream) {
    if (!stream) throw std::runtime_error("cannot write to standard output");
}

std::shared_ptr<const Stage> load_stage(const std::string& file) {
    return std::make_shared<Stage>(load_any_level(file));
}

const Role& role_named(const Stage& stage, const std::string& name) {
    const Cast& cast = stage.level().cast;
    if (!cast.contains(lower_case(name))) {
        throw BadUsage("--archetype: unknown archetype " + in_quotes(name) + "; " +
                       suggestion(name, names_of(cast)));
    }
    return stage.role(lower_case(name));
}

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
        print(json_of(world), console);
    }
    meter.make_way();
    if (output) output->write(pack(recording));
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
            print(json_of(world), console);
        }
    }
    if (output) output->write(pack(timeline.recording()));

    const std::optional<Tick> difference = timeline.first_difference();
    std::ostringstream hash;
    hash << std::hex << std::setw(16) << std::setfill('0') << state_hash(world);
    print({{"ticks", timeline.now()},
           {"outcome", kOutcomeNames[static_cast<int>(world.outcome())]},
           {"hash", hash.str()},
           {"first_difference", difference ? Json(*difference) : Json()}},
          console);
    if (!difference || options.record) return 0;
    log::error(file + ": the run first differs from the recording at tick " +
               std::to_string(*difference));
    return 1;
}

int print_graph(const std::string& file, const std::string& archetype) {
    const auto stage = load_stage(file);
    const Role& role = role_named(*stage, archetype);
    role.bake({Meter().begin("baking")});
    const Graph& graph = role.router().graph();
    Json surfaces = Json::array();
    for (const Surface& surface : graph.surfaces().all()) {
        surfaces.push_back({{"id", surfaces.size()},
                            {"points", json_of(surface.points)},
                            {"stable", surface.stable()},
                            {"grip", grip_name(surface.grip)}});
    }
    // A link at a time: as one value, a large graph would take several times its own memory.
    std::cout << R"({"surfaces":)" << surfaces << R"(,"links":[)";
    for (const Link& link : graph.links()) {
        std::cout << (&link == graph.links().data() ? "" : ",") << json_of(link, graph.surfaces());
    }
    std::cout << "]}\n";
    return 0;
}

int run_chases(const std::string& file, const std::string& cases_file,
               const std::string& navigation) {
    Level level = load_any_level(file);
    const auto mode = std::ranges::find(kNavigationNames, navigation);
    if (mode != kNavigationNames.end()) {
        for (auto& entry : level.cast)
            entry.second.navigation = static_cast<Navigation>(mode - kNavigationNames.begin());
    }
    const std::vector<ChaseCase> cases = load_cases(cases_file, level.cast);
    const auto stage = std::make_shared<const Stage>(std::move(level));
    Meter meter;
    for (const ChaseCase& chase : cases) {
        const Role& role = stage->role(chase.archetype);
        if (role.archetype.navigation != Navigation::Sensors) role.bake({meter.begin("baking")});
    }
    const OnProgress progress = meter.begin("chasing");
    for (std::size_t i = 0; i < cases.size(); ++i) {
        progress(static_cast<double>(i) / static_cast<double>(cases.size()));
        const ChaseResult result = run_chase(stage, cases[i]);
        meter.make_way();
        print({{"arrived", result.arrived},
               {"ticks", duration(result.track.inputs)},
               {"path", json_of(result.track.path)},
               {"inputs", json_of(result.track.inputs)}});
    }
    return 0;
}

int solve_level(const std::string& file, bool with_enemies, Difficulty difficulty) {
    const auto stage = load_stage(file);
    const std::optional<Inputs> inputs = search(stage, with_enemies, difficulty);
    if (!inputs) {
        log::error(file + (stage->level().exit ? ": found no way to the exit"
                                               : ": the level has no exit"));
        return 1;
    }
    print(json_of(*inputs));
    return 0;
}

}  // namespace ledgehound
