#pragma once

#include <benchmark/benchmark.h>

#include <chrono>
#include <functional>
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

template <typename Task>
double seconds_for(Task task) {
    const auto start = std::chrono::steady_clock::now();
    task();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// For a benchmark that only reports a time, which was measured in turns with others.
inline void as_measured(benchmark::internal::Benchmark* each) {
    each->UseManualTime()->Iterations(1)->Unit(benchmark::kMillisecond);
}

/// One piece of work, ready to be timed. Making it is not timed.
using Work = std::function<void()>;

/// Two benchmarks, `name/measured` and `name/baseline`, and the most that their ratio may be.
/// Define one at file scope. The two take turns, so that a slow spell of the machine falls on both.
struct Comparison {
    Comparison(const std::string& name, std::string what, double limit,
               const std::function<Work()>& measured, const std::function<Work()>& baseline);
};

/// One floor at y = 0, with the player and a relentless grunt at its left end and the exit at its
/// right.
Level flat_room(int columns);

/// Rolling country with ramps, pits, spikes, blocks and three storeys of ledges, which a grunt can
/// cross. It has about one surface for every two columns. The player is at its left end.
/// Relentless grunts are spread evenly over the rest.
Level country(int columns, int enemies = 0);

}  // namespace ledgehound
