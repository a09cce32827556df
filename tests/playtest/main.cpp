// Prints how hard each level is. docs/campaign.md says what the figures mean.
#include <iostream>

#include "analysis/advice.hpp"
#include "analysis/solver.hpp"
#include "level/data_files.hpp"
#include "level/level_reader.hpp"
#include "support/playtest.hpp"
#include "support/replay.hpp"
#include "support/sneak.hpp"

namespace ledgehound {
namespace {

constexpr int kCarelessSeeds = 20;
constexpr int kNewcomers = 5;
constexpr int kRetries = 10;

void report(const char* file) {
    const auto stage = std::make_shared<const Stage>(load_level(file, shipped_cast()));
    std::cout << file << '\n';
    for (const Advice& advice : advise(stage))
        std::cout << "  warning: " << advice.place << ": " << advice.message << '\n';
    const std::optional<Inputs> unopposed = solve(stage);
    if (!unopposed) return;
    std::cout << "  solve: " << duration(*unopposed) / kTicksPerSecond
              << " s\n  careless: " << careless_wins(stage, *unopposed, kCarelessSeeds) << " of "
              << kCarelessSeeds << " unhurt wins\n";
    if (const std::optional<Inputs> run = solve_with_enemies(stage)) {
        std::cout << "  solve --enemies: " << duration(*run) / kTicksPerSecond << " s, "
                  << replay(stage, *run, true).hits << " hits, a chaser on screen for "
                  << std::lround(100 * chased_share(stage, *run)) << "% of the escape\n";
    } else {
        std::cout << "  solve --enemies: no win\n";
    }
    for (int seed = 0; seed < kNewcomers; ++seed) {
        const NewcomerRun run = play_as_newcomer(stage, seed, kRetries);
        std::cout << "  newcomer " << seed << ": " << (run.won ? "won" : "LOST") << ", " << run.hits
                  << " hits, " << run.deaths.size() << " deaths";
        for (const Vec2 at : run.deaths)
            std::cout << " [" << std::lround(at.x) << ", " << std::lround(at.y) << ']';
        if (run.stalls > 0) std::cout << ", " << run.stalls << " of them by being stuck";
        std::cout << std::endl;
    }
    // Last, since a search that fails takes longer than all the rest.
    if (const std::optional<Inputs> run = sneak_to_relic(stage)) {
        std::cout << "  unseen: the relic in " << duration(*run) / kTicksPerSecond << " s\n";
    } else {
        std::cout << "  unseen: no way found\n";
    }
}

}  // namespace
}  // namespace ledgehound

int main(int count, char** words) {
    try {
        for (const char* file : std::span(words, count).subspan(1)) ledgehound::report(file);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
