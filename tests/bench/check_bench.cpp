#include "analysis/advice.hpp"
#include "bench/bench.hpp"

namespace ledgehound {
namespace {

/// A corridor with a door every 8 tiles, each with its lever before it.
Level doors(int count) {
    Level level = flat_room(8 * count + 20);
    for (int i = 0; i < count; ++i) {
        const double x = 15 + 8 * i;
        const std::string name = "door " + std::to_string(i);
        level.terrain.push_back({.polygon = corners({{x, -14}, {x + 1, 0}}), .door = Door{name}});
        level.levers.push_back({{x - 3, 0}, {name}});
    }
    level.bounds.min.y = -14;
    return level;
}

/// The exit is on the last of a row of tiles that crumble one by one.
Level crumbling_tiles(int count) {
    constexpr int kFirm = 20;
    Level level = flat_room(kFirm);
    for (double x = kFirm; x < kFirm + count; ++x)
        level.terrain.push_back({.polygon = corners({{x, 0}, {x + 1, 1}}), .crumble = Crumble{}});
    level.bounds.max.x = kFirm + count;
    level.exit = Vec2{level.bounds.max.x - 0.5, 0};
    return level;
}

void check(benchmark::State& state, Level (*make)(int)) {
    const Level level = make(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] auto _ : state) {
        if (!advise(std::make_shared<const Stage>(level)).empty())
            state.SkipWithError("a sound level drew a warning");
    }
}

BENCHMARK_CAPTURE(check, doors, doors)->Arg(10)->Arg(100)->Apply(five_times);
BENCHMARK_CAPTURE(check, crumbling, crumbling_tiles)->Arg(30)->Arg(300)->Apply(five_times);

const Target kDoors("Checking 100 doors, over 10", "check/doors/100", "check/doors/10", 15);
const Target kCrumbling("Checking 300 crumbling tiles, over 30", "check/crumbling/300",
                        "check/crumbling/30", 15);

}  // namespace
}  // namespace ledgehound
