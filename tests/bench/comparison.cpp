#include <memory>
#include <optional>

#include "bench/bench.hpp"

namespace ledgehound {

Means take_turns(const Turn& baseline, const std::vector<Turn>& others) {
    constexpr int kRounds = 5;
    const auto mean_of = [](const Turn& turn) {
        double seconds = 0;
        for (int i = 0; i < turn.times; ++i) seconds += seconds_for(turn.work);
        return seconds / turn.times;
    };
    Means means{mean_of(baseline), std::vector<double>(others.size())};
    for (int round = 0; round < kRounds; ++round) {
        for (std::size_t i = 0; i < others.size(); ++i) {
            means.others[i] += mean_of(others[i]) / kRounds;
            means.baseline += mean_of(baseline);
        }
    }
    means.baseline /= static_cast<double>(1 + kRounds * others.size());
    return means;
}

Comparison::Comparison(const std::string& name, std::string what, double limit,
                       const std::function<Work()>& measured,
                       const std::function<Work()>& baseline) {
    const auto means = std::make_shared<std::optional<Means>>();
    const auto report = [=](benchmark::State& state, bool of_baseline) {
        if (!*means) *means = take_turns({baseline(), 2}, {{measured()}});
        const auto& [base, others] = **means;
        for ([[maybe_unused]] auto _ : state)
            state.SetIterationTime(of_baseline ? base : others[0]);
    };
    const Target target(std::move(what), name + "/measured", name + "/baseline", limit);
    as_measured(benchmark::RegisterBenchmark((name + "/measured").c_str(), report, false));
    as_measured(benchmark::RegisterBenchmark((name + "/baseline").c_str(), report, true));
}

}  // namespace ledgehound
