#include "soak/episode.hpp"

#include "replay/state_hash.hpp"
#include "soak/inspector.hpp"
#include "soak/monkey.hpp"
#include "support/heap.hpp"
#include "support/random_level.hpp"

namespace ledgehound::soak {
namespace {

constexpr double kRewindOdds = 1.0 / 2000;
constexpr Tick kHeapInterval = 300;
/// Levels from this seed on also have ladders, springs and belts, and bodies that use them.
constexpr std::uint64_t kFirstClimbingSeed = 1'000'000;

void count(const World& world, TickInput move, Tally& tally) {
    ++tally.ticks;
    tally.retries += move.retry;
    tally.riding += world.player().body.carrier() != kFixed;
    tally.chasing += std::ranges::any_of(world.enemies(), &Mind::is<Chase>, &Enemy::mind);
    for (const Event& event : world.events()) {
        if (event.is<events::Died>()) ++(event.who == kPlayerId ? tally.deaths : tally.kills);
        tally.levers += event.is<events::LeverThrown>();
        tally.wins += event.is<events::Won>();
    }
}

/// Routers remember more by now than they did then, which must change nothing.
std::optional<std::string> rewind(Timeline& timeline, Tick ticks) {
    timeline.step_back(ticks);
    while (!timeline.at_end()) timeline.retrace();
    if (!timeline.first_difference()) return {};
    return "played again from a snapshot, it differs at tick " +
           std::to_string(*timeline.first_difference());
}

std::size_t heap_beside(const Recording& recording) {
    const std::size_t own = recording.moves.capacity() * sizeof(TickInput) +
                            recording.hashes.capacity() * sizeof(std::uint16_t);
    return std::max(heap_in_use(), own) - own;
}

}  // namespace

Level random_soak_level(std::uint64_t seed) {
    Random random(seed);
    Level level = random_level(random, random.chance(0.7));
    const auto somewhere = [&] {
        const Box& bounds = level.bounds;
        return Vec2{random.between(bounds.min.x + 1, bounds.max.x - 1), bounds.max.y - 3.5};
    };
    if (Piece& piece = level.terrain.back(); !piece.moves() && !piece.switches()) {
        piece.door = {"door", random.chance(0.5)};
        level.levers.push_back({somewhere() + Vec2{0, 1}, {"door"}});
    }
    level.checkpoints.push_back(somewhere());
    const auto kind = std::next(level.cast.begin(), random.below(std::ssize(level.cast)));
    level.enemies.push_back({kind->first, somewhere(), 1, random.chance(0.5)});
    if (seed >= kFirstClimbingSeed) add_climbing(level, random);
    return level;
}

Verdict play_episode(const std::shared_ptr<const Stage>& stage, std::uint64_t seed, Tick ticks,
                     Tally& tally) {
    Random random(mix(seed, 1));
    Opening opening{.seed = seed};
    // Or the far end of a long level would seldom be seen.
    if (random.chance(0.6)) opening.start = choose_place(World(stage), random);
    Timeline timeline(stage, {.opening = opening});
    const World& world = timeline.world();
    Monkey monkey(random.next());
    Inspector inspector;

    Verdict verdict;
    while (timeline.now() < ticks && !verdict.fault) {
        const TickInput move = monkey.choose(timeline);
        timeline.play(move);
        count(world, move, tally);
        verdict.hash = mix(verdict.hash, state_hash(world));
        if (move.retry) inspector.forget();
        verdict.fault = inspector.inspect(world);
        if (!verdict.fault && random.chance(kRewindOdds)) {
            ++tally.rewinds;
            verdict.fault = rewind(timeline, 1 + random.below(Timeline::kReach));
        }
        if (timeline.now() % kHeapInterval == 0) {
            std::size_t& most = verdict.heap[timeline.now() > ticks / 2 ? 1 : 0];
            most = std::max(most, heap_beside(timeline.recording()));
        }
    }
    if (verdict.fault) {
        verdict.fault = "tick " + std::to_string(timeline.now()) + " (" +
                        std::to_string(world.tick()) + " of that try): " + *verdict.fault;
    }
    return verdict;
}

}  // namespace ledgehound::soak
