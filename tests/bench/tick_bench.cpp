#include <box2d/box2d.h>

#include <numeric>

#include "bench/bench.hpp"
#include "level/data_files.hpp"
#include "level/inputs_file.hpp"
#include "level/level_reader.hpp"
#include "sim/world.hpp"

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr Tick kTicks = 10 * kTicksPerSecond;
/// Box2D slows down where boxes overlap, even if they do not collide. Spread out, it is at its
/// best.
constexpr int kColumnsEach = 2;
constexpr double kStretch = 16;
constexpr int kRounds = 5;

/// The time of each tick of a run, in seconds. Every play of it does the same work, so keeping each
/// tick's least leaves out what the machine spent on other things.
class TickTimes {
public:
    template <typename Step>
    void time(Tick tick, Step step) {
        if (tick == std::ssize(least_)) least_.push_back(HUGE_VAL);
        least_[tick] = std::min(least_[tick], seconds_for(step));
    }

    const std::vector<double>& least() const { return least_; }
    double mean() const {
        return std::reduce(least_.begin(), least_.end()) / static_cast<double>(least_.size());
    }

private:
    std::vector<double> least_;
};

struct Run {
    TickTimes times;
    benchmark::UserCounters counters;
};

Level hunting_ground(int enemies) {
    return country(enemies * kColumnsEach, enemies);
}

/// She runs to and fro, so that routes keep going out of date.
Buttons pacing(Tick tick) {
    return Buttons::toward(tick / kTicksPerSecond % 2 == 0 ? 1 : -1);
}

/// The stage is fresh, which keeps first searches in.
void play(Level level, Buttons (*buttons)(Tick), Run& run) {
    const double heap_before = heap_megabytes();
    const auto enemies = static_cast<double>(level.enemies.size());
    const auto stage = std::make_shared<const Stage>(std::move(level));
    stage->bake_for_enemies();
    World world(stage, {.invulnerable = true});
    for (Tick tick = 0; tick < kTicks; ++tick)
        run.times.time(tick, [&] { world.step(buttons(tick)); });

    const auto share = [&](auto test) {
        return static_cast<double>(std::ranges::count_if(world.enemies(), test)) / enemies;
    };
    run.counters["MB"] = heap_megabytes() - heap_before;
    run.counters["moving"] = share([](const Enemy& e) { return e.body.position != e.previous; });
    run.counters["airborne"] = share([](const Enemy& e) { return !e.body.grounded(); });
}

void play_hunters(int enemies, Run& run) {
    play(hunting_ground(enemies), pacing, run);
}

/// The guards know nothing of her, and each goes back and forth between two surfaces of its own.
void play_roamers(int enemies, Run& run) {
    Level level = hunting_ground(enemies);
    level.cast.at("grunt").roaming = 1;
    for (Spawn& enemy : level.enemies) enemy.relentless = false;
    play(
        std::move(level), [](Tick) { return Buttons{}; }, run);
}

b2Vec2 to_box2d(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

/// The same ground, and a box for each enemy that runs one way and turns round when it is stopped.
void play_boxes(int enemies, Run& run) {
    const auto stage = std::make_shared<const Stage>(hunting_ground(enemies));
    const Gait& gait = stage->role("grunt").gait;
    b2World world(to_box2d({0, gait.gravity}));
    world.SetAllowSleeping(false);
    // With it, Box2D's time grows with the square of the bodies, which would flatter our ratio.
    world.SetContinuousPhysics(false);

    // A body for each stretch of ground: Box2D reads all of a body's contacts to add one.
    std::map<int, b2Body*> stretches;
    const auto lay = [&](Vec2 a, Vec2 b) {
        const b2BodyDef fixed;
        b2Body*& ground = stretches[static_cast<int>(a.x / kStretch)];
        if (!ground) ground = world.CreateBody(&fixed);
        b2EdgeShape shape;
        shape.SetTwoSided(to_box2d(a), to_box2d(b));
        ground->CreateFixture(&shape, 0);
    };
    for (const Edge& edge : stage->terrain().edges()) {
        if (edge.material == Material::Solid) lay(edge.a, edge.b);
    }
    // A floor under the pits, or boxes would fall for ever at next to no cost.
    const Box& bounds = stage->terrain().bounds();
    for (double x = 0; x < bounds.max.x; x += kStretch)
        lay({x, bounds.max.y}, {x + kStretch, bounds.max.y});

    b2PolygonShape shape;
    shape.SetAsBox(static_cast<float>(gait.width / 2), static_cast<float>(gait.height / 2));
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.filter.groupIndex = -1;
    std::vector<std::pair<b2Body*, float>> runners;
    for (const Spawn& spawn : stage->level().enemies) {
        b2BodyDef body;
        body.type = b2_dynamicBody;
        body.fixedRotation = true;
        body.position = to_box2d(gait.box(spawn.at).centre());
        runners.emplace_back(world.CreateBody(&body), gait.run_speed);
        runners.back().first->CreateFixture(&fixture);
    }

    for (Tick tick = 0; tick < kTicks; ++tick) {
        for (auto& [body, speed] : runners) {
            if (std::abs(body->GetLinearVelocity().x) < 0.1F) speed = -speed;
            body->SetLinearVelocity({speed, body->GetLinearVelocity().y});
        }
        run.times.time(tick, [&] { world.Step(static_cast<float>(kTickSeconds), 8, 3); });
    }
}

using Play = void (*)(int enemies, Run& run);
using Runs = std::map<Play, std::map<std::int64_t, Run>>;

/// They take turns, so that a slow spell of the machine does not fall on one side of a ratio.
Runs play_all() {
    Runs runs;
    for (int round = 0; round < kRounds; ++round) {
        for (const int enemies : {1000, 10000}) {
            for (const Play each : {play_hunters, play_roamers, play_boxes})
                each(enemies, runs[each][enemies]);
        }
    }
    return runs;
}

void report(benchmark::State& state, Play which) {
    static const Runs runs = play_all();
    const Run& run = runs.at(which).at(state.range(0));
    for ([[maybe_unused]] auto _ : state) state.SetIterationTime(run.times.mean());
    state.counters = run.counters;
}

void tick(benchmark::State& state) {
    report(state, play_hunters);
}
void roaming(benchmark::State& state) {
    report(state, play_roamers);
}
void box2d(benchmark::State& state) {
    report(state, play_boxes);
}

void in_ticks(benchmark::internal::Benchmark* each) {
    each->Arg(1000)->Arg(10000)->Apply(as_measured);
}

BENCHMARK(tick)->Apply(in_ticks);
BENCHMARK(roaming)->Apply(in_ticks);
BENCHMARK(box2d)->Apply(in_ticks);

const Target kThousand("A tick of 1,000 enemies, over Box2D's step", "tick/1000", "box2d/1000",
                       0.2);
const Target kTenThousand("A tick of 10,000 enemies, over Box2D's step", "tick/10000",
                          "box2d/10000", 0.2);
const Target kHunters("Ten times the hunters on ten times the level", "tick/10000", "tick/1000",
                      15);
const Target kRoamers("The same with roaming guards", "roaming/10000", "roaming/1000", 15);

/// The times of each campaign level's recorded run, by name. The levels take turns too.
std::map<fs::path, TickTimes> play_campaign() {
    std::map<fs::path, TickTimes> times;
    for (int round = 0; round < kRounds; ++round) {
        for (const fs::path& run : fs::directory_iterator(LEDGEHOUND_RUNS)) {
            const fs::path file = data_folder() / "levels" / "campaign" / run.filename();
            if (!fs::exists(file)) continue;
            const auto stage = std::make_shared<const Stage>(load_level(file, shipped_cast()));
            stage->bake_for_enemies();
            World world(stage);
            const Inputs inputs = load_inputs(run);
            Playback playback(inputs);
            TickTimes& level = times[run.stem()];
            for (Tick tick = 0, end = duration(inputs); tick < end; ++tick)
                level.time(tick, [&] { world.step(playback.next()); });
        }
    }
    return times;
}

/// The worst tick of the campaign, and what its level is allowed: ten median ticks, or 2 ms.
struct WorstTick {
    double seconds = 0;
    double allowance = 1;
    std::string where;
};

WorstTick find_worst_tick() {
    WorstTick worst;
    for (const auto& [name, level] : play_campaign()) {
        std::vector<double> times = level.least();
        const auto longest = std::ranges::max_element(times);
        WorstTick here{*longest, 0,
                       name.string() + ", tick " + std::to_string(longest - times.begin() + 1)};
        std::ranges::sort(times);
        here.allowance = std::max(10 * times[times.size() / 2], 0.002);
        if (here.seconds / here.allowance > worst.seconds / worst.allowance) worst = here;
    }
    return worst;
}

void campaign(benchmark::State& state, double WorstTick::*figure) {
    static const WorstTick worst = find_worst_tick();
    for ([[maybe_unused]] auto _ : state) state.SetIterationTime(worst.*figure);
    state.SetLabel(worst.where);
}

BENCHMARK_CAPTURE(campaign, worst_tick, &WorstTick::seconds)->Apply(as_measured);
BENCHMARK_CAPTURE(campaign, allowance, &WorstTick::allowance)->Apply(as_measured);

const Target kWorst("The campaign's worst tick, over 10 median ticks or 2 ms",
                    "campaign/worst_tick", "campaign/allowance", 1);

}  // namespace
}  // namespace ledgehound
