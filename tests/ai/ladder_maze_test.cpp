#include <set>

#include "support/chases.hpp"
#include "support/random_level.hpp"

namespace ledgehound {
namespace {

constexpr int kMazeWidth = 28;
constexpr int kMazeHeight = 18;

using Cell = std::pair<int, int>;

/// Floors, blocks and ladders, narrow and wide, strewn with no regard for each other.
Rows ladder_maze(Random& random) {
    Rows rows = flat(kMazeWidth, kMazeHeight);
    const auto strew = [&](char tile, int count, int widest, int tallest) {
        for (; count > 0; --count) {
            const int left = random.below(kMazeWidth);
            const int width = std::min(1 + random.below(widest), kMazeWidth - left);
            const int top = 1 + random.below(kMazeHeight - 1);
            const int bottom = std::min(top + 1 + random.below(tallest), kMazeHeight);
            for (int y = top; y < bottom; ++y) rows[y].replace(left, width, width, tile);
        }
    };
    strew('#', 10 + random.below(14), 14, 1);
    strew('#', random.below(10), 3, 5);
    strew('H', 14 + random.below(16), 1, 10);
    strew('H', random.below(6), 6, 2);
    strew('H', random.below(24), 1, 1);
    return rows;
}

/// The cells to stand in that walking, climbing and falling straight down lead to.
std::vector<Cell> standing_places_from(Cell start, const Rows& rows) {
    const auto tile = [&](int x, int y) {
        return x < 0 || x >= kMazeWidth || y < 0 ? '#' : rows[y][x];
    };
    std::set<Cell> seen{start};
    std::vector<Cell> open{start};
    std::vector<Cell> places;
    while (!open.empty()) {
        const auto [x, y] = open.back();
        open.pop_back();
        const char below = tile(x, y + 1);
        const bool on_ladder = tile(x, y) == 'H';
        if (below == '#' || (below == 'H' && !on_ladder)) places.emplace_back(x, y);
        std::vector<Cell> moves{{x, y + 1}};
        if (on_ladder || below != '.') moves.insert(moves.end(), {{x - 1, y}, {x + 1, y}});
        if (on_ladder) moves.emplace_back(x, y - 1);
        for (const Cell& next : moves) {
            if (tile(next.first, next.second) != '#' && seen.insert(next).second)
                open.push_back(next);
        }
    }
    return places;
}

TEST(LadderMazes, ABodyThatCanHardlyJumpGetsWhereverASearchOverCellsDoes) {
    int chases = 0;
    for (int seed = 1; seed <= 8 * sample_size("LEDGEHOUND_EFFORT", 1); ++seed) {
        Random random(seed);
        const Rows rows = ladder_maze(random);
        const auto stage = stage_of(rows, R"("archetypes": {"climber": {"movement": {
            "width": 0.6, "height": 0.9, "climb_speed": 5, "jump_height": 0.3, "time_to_apex": 0.15}}})");
        const auto feet = [](Cell cell) { return Vec2{cell.first + 0.5, cell.second + 1.0}; };
        for (int attempt = 0; attempt < 30; ++attempt) {
            const Cell dropped{random.below(kMazeWidth), random.below(kMazeHeight)};
            if (rows[dropped.second][dropped.first] == '#') continue;
            const Cell from = standing_places_from(dropped, rows).front();
            const std::vector<Cell> places = standing_places_from(from, rows);
            const Cell to = places[random.below(static_cast<int>(places.size()))];
            const ChaseResult result = run_chase(stage, {"climber", feet(from), feet(to), 3000});
            EXPECT_TRUE(result.arrived && result.track.path.back().y > feet(to).y - 0.01)
                << "seed " << seed << ", " << testing::PrintToString(from) << " to "
                << testing::PrintToString(to) << ", ended at "
                << testing::PrintToString(result.track.path.back());
            ++chases;
        }
    }
    EXPECT_GT(chases, 100);
}

}  // namespace
}  // namespace ledgehound
