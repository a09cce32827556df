#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Window/Context.hpp>

#include "bench/bench.hpp"
#include "level/data_files.hpp"
#include "level/inputs_file.hpp"
#include "level/level_reader.hpp"
#include "sim/world.hpp"
#include "view/overlay/overlay.hpp"
#include "view/scene/scene.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr int kSmall = 1000;  ///< Columns, and enemies too.

World baked_world(Level level, const WorldOptions& options = {}) {
    const auto stage = std::make_shared<const Stage>(std::move(level));
    stage->bake_for_enemies();
    return World(stage, options);
}

/// A world on a screen of 1280 by 720.
class Viewer {
public:
    Viewer(const World& world, bool overlaid)
        : world_(world), scene_(world), overlay_(world.stage(), overlaid, Overlay::View::Full) {
        if (!screen_.create(1280, 720)) throw std::runtime_error("cannot draw off the screen");
        scene_.options().dimming = overlay_.dimming();
        while (!overlay_.ready()) draw();
        draw();
    }

    void notice_tick() { scene_.after_tick(world_); }

    /// Until the last pixel is done, which a driver would otherwise leave for later.
    void draw(Tick since_last = 1) {
        scene_.draw(screen_, world_, 1, to_seconds(since_last));
        overlay_.draw(screen_, world_, scene_.camera(), 1);
        screen_.display();
        sf::Context::getFunction("glFinish")();
    }

private:
    const World& world_;
    sf::RenderTexture screen_;
    Scene scene_;
    Overlay overlay_;
};

/// With an enemy and a coin a column, and lifts, blinking ground, checkpoints and hints. The first
/// `kSmall` columns are the same at any size.
Level busy_country(int columns) {
    Level level = country(columns, columns);
    std::erase_if(level.enemies, [](const Spawn& enemy) { return enemy.at.x < kSmall; });
    const std::vector<Spawn> first = country(kSmall, kSmall).enemies;
    level.enemies.insert(level.enemies.begin(), first.begin(), first.end());
    for (int column = 0; column < columns; ++column) {
        const double x = column;
        level.pickups.push_back({PickupKind::Coin, {x, 14.0 + column % 3}});
        if (column % 50 != 20) continue;
        const Polygon slab = corners({{x, 13}, {x + 2, 13.5}});
        Piece piece{Material::OneWay, slab};
        if (column % 100 == 20) {
            piece.move = Path{{{3, 0}}};
        } else {
            piece.blink = Blink{};
        }
        level.terrain.push_back(piece);
        level.checkpoints.push_back({x - 4, 15});
        level.hints.push_back({{x - 8, 12}, "Hold {jump} to go higher"});
    }
    return level;
}

/// One frame of a chase, 50 times over.
Work drawing(int columns, bool overlaid) {
    const auto world = std::make_shared<World>(
        baked_world(busy_country(columns), {.invulnerable = true, .start = Vec2{10, 18}}));
    while (world->tick() < kTicksPerSecond) world->step({});
    return [world, viewer = std::make_shared<Viewer>(*world, overlaid)] {
        for (int frame = 0; frame < 50; ++frame) viewer->draw();
    };
}

/// Mean seconds a frame, without the overlay and with it.
using FrameTimes = std::array<double, 2>;

/// Draws each frame both ways in turn, so that a machine whose speed drifts slows both alike.
FrameTimes time_frames(World& world, const Inputs& inputs, Tick ticks_a_frame) {
    std::array<Viewer, 2> viewers{Viewer(world, false), Viewer(world, true)};
    Playback playback(inputs);
    const int frames = duration(inputs) / ticks_a_frame;
    FrameTimes means{};
    for (int frame = 0; frame < frames; ++frame) {
        for (Tick tick = 0; tick < ticks_a_frame; ++tick) {
            world.step(playback.next());
            for (Viewer& viewer : viewers) viewer.notice_tick();
        }
        for (std::size_t i = 0; i < viewers.size(); ++i)
            means[i] += seconds_for([&] { viewers[i].draw(ticks_a_frame); }) / frames;
    }
    return means;
}

/// The arguments are how many enemies close in on one screen, and whether the overlay is on.
void draw_horde(benchmark::State& state) {
    static std::map<long, FrameTimes> times;
    const long enemies = state.range(0);
    if (!times.contains(enemies)) {
        World world = baked_world(country(60, static_cast<int>(enemies)),
                                  {.invulnerable = true, .start = Vec2{10, 18}});
        while (world.tick() < 2 * kTicksPerSecond) world.step({});
        times[enemies] = time_frames(world, {{kTicksPerSecond, {}}}, 1);
    }
    for ([[maybe_unused]] auto _ : state) state.SetIterationTime(times[enemies][state.range(1)]);
}

std::map<std::string, FrameTimes> time_campaign() {
    constexpr Tick kTicksAFrame = 20;
    std::map<std::string, FrameTimes> times;
    for (const fs::path& run : fs::directory_iterator(LEDGEHOUND_RUNS)) {
        const fs::path file = data_folder() / "levels" / "campaign" / run.filename();
        if (!fs::exists(file)) continue;
        World world = baked_world(load_level(file, shipped_cast()));
        times[run.stem()] = time_frames(world, load_inputs(run), kTicksAFrame);
    }
    return times;
}

/// The mean frame of the slowest level, over its recorded run. The argument is the overlay.
void draw_campaign(benchmark::State& state) {
    static const auto times = time_campaign();
    const auto seconds = [&](const auto& level) { return level.second[state.range(0)]; };
    const auto slowest = std::ranges::max_element(times, {}, seconds);
    state.SetLabel(slowest->first);
    for ([[maybe_unused]] auto _ : state) state.SetIterationTime(seconds(*slowest));
}

void draw_allowance(benchmark::State& state) {
    for ([[maybe_unused]] auto _ : state) state.SetIterationTime(1.0 / 30);
}

const Comparison kSize(
    "draw_size", "Drawing a level ten times the size", 1.2,
    [] { return drawing(10 * kSmall, false); }, [] { return drawing(kSmall, false); });
const Comparison kSizeOverlaid(
    "draw_size_overlaid", "The same with the overlay", 1.2,
    [] { return drawing(10 * kSmall, true); }, [] { return drawing(kSmall, true); });

BENCHMARK(draw_horde)->ArgsProduct({{1000, 10000}, {0, 1}})->Apply(as_measured);
BENCHMARK(draw_campaign)->Arg(0)->Arg(1)->Apply(as_measured);
BENCHMARK(draw_allowance)->Apply(as_measured);

const std::array<Target, 4> kTargets{{
    {"A frame of the slowest campaign level, over 1/30 s", "draw_campaign/0", "draw_allowance", 1},
    {"A frame of 1,000 enemies in a heap, over 1/30 s", "draw_horde/1000/0", "draw_allowance", 1},
    {"A campaign frame with the overlay, over one without", "draw_campaign/1", "draw_campaign/0",
     1.25},
    {"The same with 1,000 enemies", "draw_horde/1000/1", "draw_horde/1000/0", 1.25},
}};

}  // namespace
}  // namespace ledgehound
