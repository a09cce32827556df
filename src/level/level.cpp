#include "level/level.hpp"

namespace ledgehound {
namespace {

constexpr double kOneWayThickness = 0.25;

Piece plain_piece(Material material, Polygon polygon) {
    Piece piece;
    piece.material = material;
    piece.polygon = std::move(polygon);
    return piece;
}

/// The piece for `cells` all filled with `tile`.
Piece tile_piece(char tile, const Box& cells) {
    const auto [low, high] = cells;
    switch (tile) {
        case '=':
            return plain_piece(Material::OneWay,
                               corners({low, {high.x, low.y + kOneWayThickness}}));
        case '^':
            return plain_piece(Material::Spikes, corners({{low.x, low.y + 0.5}, high}));
        case '/':
            return plain_piece(Material::Solid, {{low.x, high.y}, {high.x, low.y}, high});
        case 'L':
            return plain_piece(Material::Solid, {low, high, {low.x, high.y}});
        default:
            return plain_piece(Material::Solid, corners(cells));
    }
}

}  // namespace

Box Piece::range() const {
    Box still = bounds_of(polygon);
    if (spin != 0) {
        const Vec2 hub = centroid(polygon);
        double radius = 0;
        for (const Vec2 corner : polygon) radius = std::max(radius, distance(hub, corner));
        still = Box::around(hub, {radius, radius});
    }
    Box all = still;
    if (move) {
        for (const Vec2 offset : move->by) all = all.joined(still.moved(offset));
    }
    return all;
}

std::vector<Piece> tile_pieces(const std::vector<std::string>& tiles) {
    std::vector<Piece> pieces;
    std::vector<std::string> left = tiles;
    for (std::size_t y = 0; y < left.size(); ++y) {
        for (std::size_t x = 0; x < left[y].size(); ++x) {
            const char tile = left[y][x];
            if (tile == '.') continue;
            const bool ramp = tile == '/' || tile == 'L';
            const std::size_t run_end = ramp ? x + 1 : left[y].find_first_not_of(tile, x);
            const std::string run(std::min(run_end, left[y].size()) - x, tile);

            std::size_t bottom = y;
            do {
                left[bottom++].replace(x, run.size(), run.size(), '.');
            } while (tile == '#' && bottom < left.size() &&
                     left[bottom].compare(x, run.size(), run) == 0);

            const Vec2 corner{static_cast<double>(x), static_cast<double>(y)};
            const Vec2 size{static_cast<double>(run.size()), static_cast<double>(bottom - y)};
            pieces.push_back(tile_piece(tile, {corner, corner + size}));
        }
    }
    return pieces;
}

}  // namespace ledgehound
