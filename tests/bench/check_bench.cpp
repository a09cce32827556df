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

Work checking(const Level& level) {
    return [level] {
        if (!advise(std::make_shared<const Stage>(level)).empty())
            throw std::logic_error("a sound level drew a warning");
    };
}

const Comparison kDoors(
    "check_doors", "Checking 100 doors, over 10", 15, [] { return checking(doors(100)); },
    [] { return checking(doors(10)); });
const Comparison kCrumbling(
    "check_crumbling", "Checking 300 crumbling tiles, over 30", 15,
    [] { return checking(crumbling_tiles(300)); }, [] { return checking(crumbling_tiles(30)); });

}  // namespace
}  // namespace ledgehound
