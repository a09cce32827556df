// The program behind scripts/soak and scripts/compare-builds. docs/soak.md describes it.
#include <unistd.h>

#include <iostream>
#include <span>

#include "level/data_files.hpp"
#include "level/level_reader.hpp"
#include "replay/state_hash.hpp"
#include "replay/timeline.hpp"
#include "soak/episode.hpp"
#include "support/heap.hpp"
#include "support/shipped_levels.hpp"

namespace ledgehound::soak {
namespace {

constexpr std::string_view kUsage = R"(usage:
  soak play TICKS SEED [LEVEL...]   episodes on random levels and every shipped one, or on those named
  soak episode LEVEL SEED TICKS     one of them again
  soak memory TICKS SEED LEVEL...   one long episode each, whose second half must need no more heap
  soak bake COUNT SEED              random levels, baked on four threads and on one
  soak replay FILE...               plays recordings, which must not differ
LEVEL is "random" or a path under levels/.
)";

constexpr std::string_view kRandom = "random";
constexpr Tick kEpisode = 2 * 60 * kTicksPerSecond;
/// Enemies times ticks. A horde's episodes are cut short to this, and the others make it up.
constexpr long kEpisodeWork = 2'000'000;
/// An episode has hung if it takes this many times as long as in play.
constexpr unsigned kWatchdogFactor = 5;
/// Bytes that the allocator's own caches may account for.
constexpr std::size_t kHeapSlack = 512 << 10;

using Words = std::span<const std::string>;
using StagePtr = std::shared_ptr<const Stage>;

/// On an odd seed every enemy of a shipped level is relentless, so that it hunts across all of it.
StagePtr stage_for(const std::string& name, std::uint64_t seed) {
    if (name == kRandom) return std::make_shared<Stage>(random_soak_level(seed));
    Level level = load_level(data_folder() / "levels" / name, shipped_cast());
    for (Spawn& enemy : level.enemies) enemy.relentless = enemy.relentless || seed % 2 == 1;
    return std::make_shared<Stage>(std::move(level));
}

class Soak {
public:
    void play(long ticks, std::uint64_t seed, Words named) {
        std::vector<std::string> levels(named.begin(), named.end());
        if (levels.empty()) levels = shipped_levels();
        const long share = (named.empty() ? ticks / 2 : ticks) / std::ssize(levels);
        for (const std::string& level : levels) play_level(level, share, seed);
        if (named.empty()) play_level(std::string(kRandom), ticks - tally_.ticks, seed);
    }

    Verdict episode(const StagePtr& stage, const std::string& level, std::uint64_t seed,
                    Tick ticks) {
        const std::string again = "build/soak episode " + level + " " + std::to_string(seed) + " " +
                                  std::to_string(ticks);
        // Flushed first, so that a crash leaves it as the last line.
        std::cout << again << std::flush;
        // A hang ends the program, as a crash does.
        alarm(kWatchdogFactor * (std::max(ticks, kEpisode) / kTicksPerSecond));
        Verdict verdict = play_episode(stage, seed, ticks, tally_);
        alarm(0);
        std::cout << "  # " << std::hex << verdict.hash << std::dec << '\n';
        if (verdict.fault) fail(*verdict.fault + "\n    " + again);
        return verdict;
    }

    void memory(Tick ticks, std::uint64_t seed, const std::string& level) {
        const auto [early, late] = episode(stage_for(level, seed), level, seed, ticks).heap;
        const std::string figures = level + ": at most " + std::to_string(early >> 10) +
                                    " KB of heap in the first half, and " +
                                    std::to_string(late >> 10) + " in the second";
        std::cerr << figures << '\n';
        if (late > early + early / 10 + kHeapSlack) fail("memory grows in " + figures);
    }

    void bake_both_ways(std::uint64_t seed) {
        const Stage stage(random_soak_level(seed));
        const Archetype& archetype = stage.role(stage.level().enemies.back().archetype).archetype;
        int reports = 0;
        const auto graph = [&](int threads) {
            return bake(stage.terrain(), archetype.movement, archetype.teleport,
                        {.progress = [&](double /*done*/) { ++reports; }, .threads = threads});
        };
        const Graph threaded = graph(4);
        std::cout << "seed " << seed << ": " << threaded.links().size() << " links\n";
        if (threaded.links() != graph(1).links())
            fail("the graphs differ\n    build/soak bake 1 " + std::to_string(seed));
    }

    void replay(const std::string& file) {
        const Recording recording = load_recording(file);
        Timeline timeline(std::make_shared<Stage>(recording.source->read(file)), recording);
        while (!timeline.at_end()) timeline.retrace();
        std::cout << file << ": " << timeline.now() << " ticks  # " << std::hex
                  << state_hash(timeline.world()) << std::dec << '\n';
        if (const auto tick = timeline.first_difference())
            fail(file + " first differs at tick " + std::to_string(*tick));
    }

    /// Returns the exit status.
    int finish() const {
        if (tally_.ticks > 0) {
            std::cerr << tally_.ticks << " ticks (" << tally_.chasing << " chased, "
                      << tally_.riding << " on mechanisms), " << tally_.levers << " levers, "
                      << tally_.kills << " kills, " << tally_.deaths << " deaths, " << tally_.wins
                      << " wins, " << tally_.retries << " retries, " << tally_.rewinds
                      << " rewinds\n";
        }
        std::cerr << "Faults: " << faults_ << '\n';
        return faults_ == 0 ? 0 : 1;
    }

private:
    void play_level(const std::string& level, long ticks, std::uint64_t seed) {
        shipped_cast();
        const std::size_t before = heap_in_use();
        std::array<StagePtr, 2> stages;
        const long end = tally_.ticks + ticks;
        for (long planned = tally_.ticks; planned < end; ++seed) {
            StagePtr& stage = stages[seed % 2];
            if (!stage || level == kRandom) stage = stage_for(level, seed);
            const long length = std::min<long>(kEpisode, end - planned);
            const long most = kEpisodeWork / (std::ssize(stage->level().enemies) + 1);
            episode(stage, level, seed, static_cast<Tick>(std::min(length, most)));
            planned = level == kRandom ? tally_.ticks : planned + length;
        }
        stages = {};
        if (const std::size_t after = heap_in_use(); after > before + kHeapSlack)
            fail(level + " left " + std::to_string((after - before) >> 10) + " KB on the heap");
    }

    void fail(const std::string& fault) {
        ++faults_;
        std::cerr << "FAULT " << fault << '\n';
    }

    Tally tally_;
    int faults_ = 0;
};

int run(const std::string& command, Words words) {
    Soak soak;
    if (command == "play" && words.size() >= 2) {
        soak.play(std::stol(words[0]), std::stoull(words[1]), words.subspan(2));
    } else if (command == "episode" && words.size() == 3) {
        const std::uint64_t seed = std::stoull(words[1]);
        soak.episode(stage_for(words[0], seed), words[0], seed, std::stoi(words[2]));
    } else if (command == "memory" && words.size() >= 3) {
        for (const std::string& level : words.subspan(2))
            soak.memory(std::stoi(words[0]), std::stoull(words[1]), level);
    } else if (command == "bake" && words.size() == 2) {
        for (int i = 0; i < std::stoi(words[0]); ++i)
            soak.bake_both_ways(std::stoull(words[1]) + i);
    } else if (command == "replay" && !words.empty()) {
        for (const std::string& file : words) soak.replay(file);
    } else {
        std::cerr << kUsage;
        return 2;
    }
    return soak.finish();
}

}  // namespace
}  // namespace ledgehound::soak

int main(int argc, char** argv) {
    try {
        const std::vector<std::string> words(argv + std::min(argc, 2), argv + argc);
        return ledgehound::soak::run(argc > 1 ? argv[1] : "", words);
    } catch (const std::exception& failure) {
        std::cerr << "error: " << failure.what() << '\n';
        return 1;
    }
}
