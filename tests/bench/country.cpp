#include "bench/bench.hpp"
#include "core/random.hpp"
#include "level/data_files.hpp"

namespace ledgehound {
namespace {

constexpr int kRows = 24;
constexpr int kLowestGround = 21;
constexpr int kHighestGround = 18;
constexpr int kClearing = 12;

/// Returns the row of the ground in each column, or zero where nobody can stand.
std::vector<int> lay_ground(std::vector<std::string>& tiles, Random& random) {
    const auto columns = static_cast<int>(tiles[0].size());
    std::vector<int> standing(columns);
    int top = kLowestGround;
    int x = 0;
    const auto column = [&](char above) {
        if (x == columns) return;
        for (int y = top; y < kRows; ++y) tiles[y][x] = '#';
        tiles[top - 1][x] = above;
        standing[x++] = above == '.' ? top : 0;
    };
    while (x < columns) {
        for (int run = x == 0 ? kClearing : 4 + random.below(8); run > 0; --run) column('.');
        const int feature = random.below(5);
        if (feature == 0) {
            x = std::min(x + 2 + random.below(2), columns);
        } else if (feature == 1) {
            column('^');
        } else if (feature == 2) {
            top = kHighestGround + random.below(kLowestGround - kHighestGround + 1);
        } else if (top > kHighestGround && (feature == 3 || top == kLowestGround)) {
            column('/');
            --top;
        } else {
            ++top;
            column('L');
        }
    }
    return standing;
}

void lay_ledges(std::string& row, Random& random) {
    for (std::size_t x = kClearing + random.below(6); x + 6 < row.size();) {
        const std::size_t size = 2 + random.below(4);
        row.replace(x, size, size, random.chance(0.6) ? '=' : '#');
        x += size + 2 + random.below(4);
    }
}

}  // namespace

Level flat_room(int columns) {
    Level level;
    level.bounds = {{0, -20}, {static_cast<double>(columns), 1}};
    level.terrain.push_back({.polygon = corners({{0, 0}, level.bounds.max})});
    level.cast = shipped_cast();
    level.player = {"hero", {1.5, 0}};
    level.enemies.push_back({"grunt", {10.5, 0}, -1, true});
    level.exit = Vec2{columns - 1.5, 0};
    return level;
}

Level country(int columns, int enemies) {
    Level level;
    level.tiles.assign(kRows, std::string(columns, '.'));
    level.bounds = {{0, 0}, {static_cast<double>(columns), kRows}};
    level.cast = shipped_cast();
    level.player = {"hero", {2.5, kLowestGround}};

    // A generator a layer, so that a longer country begins as a shorter one does.
    Random random(1);
    const std::vector<int> standing = lay_ground(level.tiles, random);
    for (const int row : {15, 12, 9}) {
        random = Random(row);
        lay_ledges(level.tiles[row], random);
    }

    random = Random(2);
    while (std::ssize(level.enemies) < enemies) {
        const int column = kClearing + random.below(columns - kClearing);
        const Vec2 at{column + random.between(0.4, 0.6), static_cast<double>(standing[column])};
        if (at.y > 0) level.enemies.push_back({"grunt", at, -1, true});
    }
    return level;
}

}  // namespace ledgehound
