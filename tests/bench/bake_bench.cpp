#include "bench/bench.hpp"
#include "core/random.hpp"
#include "level/data_files.hpp"
#include "level/level_reader.hpp"
#include "support/baked.hpp"

namespace ledgehound {
namespace {

/// A little over 1,000 surfaces.
constexpr int kColumns = 2050;

/// Of all the bakes of one kind: their time, and the most heap that one needed.
struct Cost {
    int bakes = 0;
    double seconds = 0;
    double megabytes = 0;
};

void measure(Cost& cost, int times, const Work& work) {
    for (int i = 0; i < times; ++i) cost.seconds += seconds_for(work);
    cost.bakes += times;
}

void bake_whole(Cost& cost, int size, int threads, int times) {
    const Level level = country(kColumns * size);
    const double before = heap_megabytes();
    const auto note_heap = [&] {
        cost.megabytes = std::max(cost.megabytes, heap_megabytes() - before);
    };
    measure(cost, times, [&] {
        double next_look = 0;
        const auto watch_heap = [&](double share) {
            if (share < next_look) return;
            next_look = share + 0.02;
            note_heap();
        };
        const Baked baked(level, "grunt", {watch_heap, nullptr, threads});
        note_heap();
    });
}

/// Each edit paints three tiles in a row, anywhere: air, rock, a one-way or spikes.
void bake_edits(Cost& cost) {
    Level level = country(kColumns);
    auto baked = std::make_unique<Baked>(level, "grunt");
    Random random(3);
    measure(cost, 100, [&] {
        const std::vector<std::string> before = level.tiles;
        while (level.tiles == before) {
            std::string& row = level.tiles[8 + random.below(14)];
            row.replace(random.below(kColumns - 3), 3, 3, ".#=^"[random.below(4)]);
        }
        baked = std::make_unique<Baked>(level, "grunt", BakeOptions{{}, &baked->graph, 1});
    });
    if (baked->graph.links() != Baked(level, "grunt").graph.links())
        throw std::logic_error("after edits, the graph differs from a full bake's");
}

struct Costs {
    Cost small;
    Cost large;
    Cost two_threads;
    Cost edit;
};

/// The baseline is baked before and after each of the others, so that a slow or quick spell of the
/// machine falls on both sides of a ratio.
Costs bake_in_turns() {
    Costs costs;
    for (int round = 0; round < 5; ++round) {
        bake_whole(costs.small, 1, 1, 1);
        bake_whole(costs.large, 10, 1, 1);
        bake_whole(costs.small, 1, 1, 1);
        bake_whole(costs.two_threads, 1, 2, 3);
        bake_whole(costs.small, 1, 1, 1);
        bake_edits(costs.edit);
    }
    return costs;
}

void bake_country(benchmark::State& state, Cost Costs::*which) {
    static const Costs costs = bake_in_turns();
    const Cost& cost = costs.*which;
    for ([[maybe_unused]] auto _ : state) state.SetIterationTime(cost.seconds / cost.bakes);
    state.counters["MB"] = cost.megabytes;
}

/// The country's ledges over one flat floor.
Level long_floor() {
    Level level = country(kColumns);
    for (std::size_t row = 16; row < level.tiles.size(); ++row)
        level.tiles[row].assign(kColumns, row < 18 ? '.' : '#');
    return level;
}

Work baking(const Level& level) {
    return [level] { Baked(level, "grunt", {.threads = 1}); };
}

/// A pit through the middle of that floor makes two surfaces of it.
Work baking_after_cut() {
    Level level = long_floor();
    const auto whole = std::make_shared<const Baked>(level, "grunt");
    for (std::size_t row = 18; row < level.tiles.size(); ++row)
        level.tiles[row].replace(kColumns / 2, 3, "...");
    const auto bake = [=] { return Baked(level, "grunt", {{}, &whole->graph, 1}); };
    if (bake().graph.links() != Baked(level, "grunt").graph.links())
        throw std::logic_error("after the cut, the graph differs from a full bake's");
    return bake;
}

/// Lifts of several speeds, strewn over the same 40 by 15 tiles however many there are.
Level room_of_lifts(int count) {
    Level level = flat_room(60);
    Random random(4);
    for (int i = 0; i < count; ++i) {
        const Vec2 at{random.between(12, 52), random.between(-17.5, -2.5)};
        level.terrain.push_back({.polygon = corners({at, at + Vec2{2, 0.4}}),
                                 .move = Path{{{3, -1}}, random.between(1, 3)}});
    }
    return level;
}

Level with_air_jumps(int count) {
    Level level =
        load_level(data_folder() / "levels" / "campaign" / "08-lifts.json", shipped_cast());
    level.cast.at("grunt").movement.air_jumps = count;
    return level;
}

BENCHMARK_CAPTURE(bake_country, small, &Costs::small)->Apply(as_measured);
BENCHMARK_CAPTURE(bake_country, large, &Costs::large)->Apply(as_measured);
BENCHMARK_CAPTURE(bake_country, two_threads, &Costs::two_threads)->Apply(as_measured);
BENCHMARK_CAPTURE(bake_country, edit, &Costs::edit)->Apply(as_measured);

const Target kTime("Baking ten times the level: time", "bake_country/large", "bake_country/small",
                   12);
const Target kMemory("Baking ten times the level: memory", "bake_country/large",
                     "bake_country/small", 12, "MB");
const Target kCores("Baking on two cores: speed over one", "bake_country/small",
                    "bake_country/two_threads", 1.6, "", Target::Bound::AtLeast);
const Target kEdit("Baking again after an edit, over a full bake", "bake_country/edit",
                   "bake_country/small", 0.05);
const Comparison kCut("bake_cut", "Baking again after cutting a long floor, over a full bake", 0.1,
                      baking_after_cut, [] { return baking(long_floor()); });
const Comparison kLifts(
    "bake_lifts", "Baking 100 lifts in one room, over 10", 30,
    [] { return baking(room_of_lifts(100)); }, [] { return baking(room_of_lifts(10)); });
const Comparison kAirJumps(
    "bake_air_jumps", "Baking the level of lifts with 8 air jumps, over none", 10,
    [] { return baking(with_air_jumps(8)); }, [] { return baking(with_air_jumps(0)); });

}  // namespace
}  // namespace ledgehound
