// The commands that ask what a body can reach: `graph`, `chase` and `solve`.
#include "analysis/solver.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/json_output.hpp"
#include "app/commands/meter.hpp"
#include "app/level_loader.hpp"
#include "core/log.hpp"
#include "level/cast_reader.hpp"
#include "level/json_text.hpp"
#include "level/spelling.hpp"
#include "sim/drill.hpp"

namespace ledgehound {
namespace {

using Json = nlohmann::ordered_json;

std::shared_ptr<const Stage> load_stage(const std::string& file) {
    return std::make_shared<Stage>(load_any_level(file));
}

std::vector<ChaseCase> load_cases(const std::filesystem::path& file, const Cast& cast) {
    Document document(file);
    std::vector<ChaseCase> cases;
    for (const Node& item : document.root().items(limits::kTicks)) {
        if (document.full_of(Problem::Severity::Error)) break;
        if (!item.is_object()) continue;
        cases.push_back(
            {read_archetype_name(item.required("archetype", "a name"), cast, "grunt"),
             item.required("from", "a point [x, y]").point(),
             item.required("to", "a point [x, y]").point(),
             item.required("max_ticks", "a whole number").whole({0, limits::kChaseTicks})});
    }
    document.throw_errors();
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

const Role& role_named(const Stage& stage, const std::string& name) {
    const Cast& cast = stage.level().cast;
    if (!cast.contains(lower_case(name))) {
        throw BadUsage("--archetype: unknown archetype " + in_quotes(name) + "; " +
                       suggestion(name, names_of(cast)));
    }
    return stage.role(lower_case(name));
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
    std::cout << R"({"surfaces":)" << json_text(surfaces) << R"(,"links":[)";
    for (const Link& link : graph.links()) {
        std::cout << (&link == graph.links().data() ? "" : ",")
                  << json_text(json_of(link, graph.surfaces()));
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
        print_line({{"arrived", result.arrived},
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
    print_line(json_of(*inputs));
    return 0;
}

}  // namespace ledgehound
