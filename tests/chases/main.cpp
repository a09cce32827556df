// The program behind scripts/chases. docs/navigation.md describes it.
#include <cstdio>

#include "sim/drill.hpp"
#include "support/random_level.hpp"

namespace ledgehound {
namespace {

constexpr const char* kChaser = "random";
constexpr const char* kWitness = "witness";
/// The witness has this share of the chaser's speed and jump, so that a chase takes no fluke.
constexpr double kWeakness = 0.85;
constexpr int kChasesPerLevel = 4;
constexpr int kBurstsPerChase = 150;
constexpr double kShortestChase = 8;
constexpr Tick kLongestChase = 90 * kTicksPerSecond;

using StagePtr = std::shared_ptr<const Stage>;

StagePtr with_player(Level level, const char* archetype) {
    level.enemies.clear();
    level.player.archetype = archetype;
    return std::make_shared<const Stage>(std::move(level));
}

void add_witness(Level& level) {
    Archetype& witness = level.cast[kWitness] = level.cast.at(kChaser);
    witness.name = kWitness;
    witness.movement.run_speed *= kWeakness;
    witness.movement.jump_height *= kWeakness;
    witness.movement.dash_speed *= kWeakness;
}

bool unhurt(const World& world) {
    return world.player().health == world.player().archetype().health;
}

/// Holds nothing until the player is at rest on ground that nothing else comes near. To be wedged
/// in a V is not to stand.
bool comes_to_rest(World& world) {
    const Body& body = world.player().body;
    for (Tick tick = 0; tick < 3 * kTicksPerSecond && unhurt(world); ++tick) {
        world.step({});
        if (body.grounded() && body.velocity.x == 0)
            return unhurt(world) && body.ground->face.size() > 0 &&
                   !world.probe().has_mechanisms(world.player().box().grown(0.5));
    }
    return false;
}

void mash(World& world, Random& random) {
    for (int holds = 1 + random.below(4); holds > 0; --holds) {
        const Buttons buttons =
            Buttons::toward(random.below(3) - 1, random.chance(0.3) ? random.below(3) - 1 : 0)
                .set(Button::Jump, random.chance(0.5))
                .set(Button::Dash, random.chance(0.1));
        for (Tick ticks = 4 + random.below(40); ticks > 0; --ticks) world.step(buttons);
    }
}

/// Makes a chase with no help from the graph: random buttons take the witness from rest to rest,
/// and the farthest that it gets is the target.
std::optional<ChaseCase> make_chase(const StagePtr& stage, Random& random) {
    const Box& bounds = stage->terrain().bounds();
    World start(stage, {.start = Vec2{random.between(bounds.min.x + 1, bounds.max.x - 1),
                                      random.between(bounds.min.y, bounds.max.y - 4)}});
    if (!comes_to_rest(start)) return std::nullopt;
    const Vec2 from = start.player().body.position;
    const auto away = [&](const World& world) {
        return distance(world.player().body.position, from);
    };

    std::vector<World> rests{World(stage, {.start = from})};
    for (int burst = 0; burst < kBurstsPerChase; ++burst) {
        World next = random.chance(0.5) ? rests.back() : rests[random.below(std::ssize(rests))];
        mash(next, random);
        if (comes_to_rest(next)) rests.push_back(std::move(next));
    }
    const World& farthest = *std::ranges::max_element(rests, {}, away);
    if (away(farthest) < kShortestChase) return std::nullopt;
    return ChaseCase{kChaser, from, farthest.player().body.position, kLongestChase};
}

/// Presses the chaser's buttons as the player. Null if that takes the same path, unhurt, to the
/// target.
const char* fault_in(const ChaseCase& chase, const StagePtr& stage) {
    const ChaseResult result = run_chase(stage, chase);
    World world(stage, {.start = chase.from});
    Playback playback(result.track.inputs);
    for (const Vec2 feet : std::span(result.track.path).subspan(1)) {
        world.step(playback.next());
        if (!unhurt(world)) return "was hurt";
        if (world.player().body.position != feet) return "took a path that its buttons do not give";
    }
    const Vec2 off = world.player().body.position - chase.to;
    return std::abs(off.x) <= 0.5 && std::abs(off.y) <= 0.25 ? nullptr : "did not arrive";
}

void judge(const char* ground, bool mechanisms, bool climbing, int count, std::uint64_t seed) {
    int made = 0;
    int passed = 0;
    for (; made < count; ++seed) {
        Random random(seed);
        Level level = random_level(random, mechanisms);
        if (climbing) add_climbing(level, random);
        add_witness(level);
        const StagePtr witness = with_player(level, kWitness);
        const StagePtr chaser = with_player(level, kChaser);
        for (int i = 0; i < kChasesPerLevel && made < count; ++i) {
            const std::optional<ChaseCase> chase = make_chase(witness, random);
            if (!chase) continue;
            ++made;
            if (const char* fault = fault_in(*chase, chaser)) {
                std::printf("  seed %ju, from (%.2f, %.2f) to (%.2f, %.2f): %s\n",
                            std::uintmax_t{seed}, chase->from.x, chase->from.y, chase->to.x,
                            chase->to.y, fault);
            } else {
                ++passed;
            }
        }
    }
    std::printf("%s: %d of %d chases pass\n", ground, passed, made);
}

}  // namespace
}  // namespace ledgehound

int main(int argc, char** argv) {
    try {
        const int count = argc > 1 ? std::stoi(argv[1]) : 200;
        const std::uint64_t seed = argc > 2 ? std::stoull(argv[2]) : 1;
        ledgehound::judge("fixed ground", false, false, count, seed);
        ledgehound::judge("moving ground", true, false, count, seed);
        ledgehound::judge("ladders, walls and springs", false, true, count, seed);
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "error: %s\nusage: chases [COUNT [SEED]]\n", failure.what());
        return 2;
    }
}
