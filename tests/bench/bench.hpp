#pragma once

#include <benchmark/benchmark.h>

#include <chrono>
#include <string>

#include "level/level.hpp"

namespace ledgehound {

/// A ratio between two benchmarks of one run, and what it must reach. Define one at file scope, and
/// it is printed after the run if both benchmarks were in it.
struct Target {
    enum class Bound { AtMost, AtLeast };

    /// Names are as the benchmarks' own, up to and including their arguments. `counter` picks a
    /// counter to compare in place of the time.
    Target(std::string what, std::string measured, std::string baseline, double limit,
           std::string counter = "", Bound bound = Bound::AtMost);
};

/// What is allocated now, on all threads.
double heap_megabytes();

template <typename Work>
double seconds_for(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// For a benchmark that only reports a time, which was measured in turns with others.
inline void as_measured(benchmark::internal::Benchmark* each) {
    each->UseManualTime()->Iterations(1)->Unit(benchmark::kMillisecond);
}

/// For work of about a second or less. A ratio takes the median.
inline void five_times(benchmark::internal::Benchmark* each) {
    each->Iterations(1)->Repetitions(5)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
}

/// One floor at y = 0, with the player and a relentless grunt at its left end and the exit at its
/// right.
Level flat_room(int columns);

/// Rolling country with ramps, pits, spikes, blocks and three storeys of ledges, which a grunt can
/// cross. It has about one surface for every two columns. The player is at its left end.
/// Relentless grunts are spread evenly over the rest.
Level country(int columns, int enemies = 0);

}  // namespace ledgehound
