#include "bench/bench.hpp"
#include "core/random.hpp"
#include "support/baked.hpp"

namespace ledgehound {
namespace {

/// A little over 1,000 surfaces.
constexpr int kColumns = 2050;

void bake_country(benchmark::State& state) {
    const Level level = country(kColumns * static_cast<int>(state.range(0)));
    const double before = heap_megabytes();
    double peak = 0;
    double next_look = 0;
    const auto watch_heap = [&](double share) {
        if (share < next_look) return;
        next_look = share + 0.02;
        peak = std::max(peak, heap_megabytes());
    };
    for ([[maybe_unused]] auto _ : state) {
        next_look = 0;
        const Baked baked(level, "grunt", {watch_heap, nullptr, static_cast<int>(state.range(1))});
        peak = std::max(peak, heap_megabytes());
        state.counters["surfaces"] = baked.graph.surfaces().size();
    }
    state.counters["MB"] = peak - before;
}

/// Each edit paints three tiles in a row, anywhere: air, rock, a one-way or spikes.
void bake_after_edit(benchmark::State& state) {
    Level level = country(kColumns);
    auto baked = std::make_unique<Baked>(level, "grunt");
    Random random(3);
    for ([[maybe_unused]] auto _ : state) {
        const std::vector<std::string> before = level.tiles;
        while (level.tiles == before) {
            std::string& row = level.tiles[8 + random.below(14)];
            row.replace(random.below(kColumns - 3), 3, 3, ".#=^"[random.below(4)]);
        }
        baked = std::make_unique<Baked>(level, "grunt", BakeOptions{{}, &baked->graph, 1});
    }
    if (baked->graph.links() != Baked(level, "grunt").graph.links()) {
        state.SkipWithError("the graph differs from a full bake's");
    }
}

// The arguments are the size, and the number of threads.
BENCHMARK(bake_country)->Args({1, 1})->Args({1, 2})->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(bake_country)->Args({10, 1})->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(bake_after_edit)->Iterations(100)->Unit(benchmark::kMillisecond);

const Target kTime("Baking ten times the level: time", "bake_country/10/1", "bake_country/1/1", 12);
const Target kMemory("Baking ten times the level: memory", "bake_country/10/1", "bake_country/1/1",
                     12, "MB");
const Target kCores("Baking on two cores: speed over one", "bake_country/1/1", "bake_country/1/2",
                    1.6, "", Target::Bound::AtLeast);
const Target kEdit("Baking again after an edit, over a full bake", "bake_after_edit",
                   "bake_country/1/1", 0.05);

}  // namespace
}  // namespace ledgehound
