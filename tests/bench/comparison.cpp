#include <memory>
#include <optional>

#include "bench/bench.hpp"

namespace ledgehound {
namespace {

/// Mean seconds.
struct Means {
    double measured = 0;
    double baseline = 0;
};

/// The baseline is timed before and after each turn of the other.
Means take_turns(const Work& measured, const Work& baseline) {
    constexpr int kTurns = 5;
    constexpr int kEachSide = 2;
    Means means;
    const auto time_baseline = [&] {
        for (int i = 0; i < kEachSide; ++i)
            means.baseline += seconds_for(baseline) / (kEachSide * (kTurns + 1));
    };
    time_baseline();
    for (int turn = 0; turn < kTurns; ++turn) {
        means.measured += seconds_for(measured) / kTurns;
        time_baseline();
    }
    return means;
}

}  // namespace

Comparison::Comparison(const std::string& name, std::string what, double limit,
                       const std::function<Work()>& measured,
                       const std::function<Work()>& baseline) {
    const auto means = std::make_shared<std::optional<Means>>();
    const auto report = [=](benchmark::State& state, double Means::*side) {
        if (!*means) *means = take_turns(measured(), baseline());
        for ([[maybe_unused]] auto _ : state) state.SetIterationTime((**means).*side);
    };
    const Target target(std::move(what), name + "/measured", name + "/baseline", limit);
    as_measured(
        benchmark::RegisterBenchmark((name + "/measured").c_str(), report, &Means::measured));
    as_measured(
        benchmark::RegisterBenchmark((name + "/baseline").c_str(), report, &Means::baseline));
}

}  // namespace ledgehound
