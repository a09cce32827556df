#include <cstdio>
#include <map>

#include "bench/bench.hpp"
#include "support/heap.hpp"

namespace ledgehound {
namespace {

struct Ratio {
    std::string what;
    std::string measured;
    std::string baseline;
    double limit;
    std::string counter;
    Target::Bound bound;
};

std::vector<Ratio>& ratios() {
    static std::vector<Ratio> all;
    return all;
}

/// Prints the runs as usual, and keeps them for the ratios.
class Reporter : public benchmark::ConsoleReporter {
public:
    Reporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration || run.iterations == 0) continue;
            const std::string& args = run.run_name.args;
            auto& figures = figures_[run.run_name.function_name + (args.empty() ? "" : "/" + args)];
            figures[""] = run.real_accumulated_time / static_cast<double>(run.iterations);
            for (const auto& [name, counter] : run.counters) figures[name] = counter;
        }
    }

    /// False if one is missed.
    bool print_ratios() {
        bool all_met = true;
        std::printf("\n");
        for (const Ratio& ratio : ratios()) {
            if (!figures_.contains(ratio.measured) || !figures_.contains(ratio.baseline)) continue;
            const double value = figures_.at(ratio.measured).at(ratio.counter) /
                                 figures_.at(ratio.baseline).at(ratio.counter);
            const bool at_most = ratio.bound == Target::Bound::AtMost;
            const bool met = at_most ? value <= ratio.limit : value >= ratio.limit;
            std::printf("%-64s %7.3f  (at %s %g)%s\n", ratio.what.c_str(), value,
                        at_most ? "most" : "least", ratio.limit, met ? "" : "  MISSED");
            all_met = all_met && met;
        }
        return all_met;
    }

private:
    /// By benchmark and counter. The time is the counter with no name.
    std::map<std::string, std::map<std::string, double>> figures_;
};

}  // namespace

double heap_megabytes() {
    return static_cast<double>(heap_in_use()) / 1e6;
}

Target::Target(std::string what, std::string measured, std::string baseline, double limit,
               std::string counter, Bound bound) {
    ratios().push_back({std::move(what), std::move(measured), std::move(baseline), limit,
                        std::move(counter), bound});
}

}  // namespace ledgehound

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    ledgehound::Reporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return reporter.print_ratios() ? 0 : 1;
}
