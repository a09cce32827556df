#include "level/level.hpp"

namespace ledgehound {
namespace {

/// The outline of `cells` all filled with `tile`.
Polygon tile_polygon(const TileInfo& tile, const Box& cells) {
    const Vec2 low = cells.min + Vec2{0, tile.heights.low};
    const Vec2 high = cells.max - Vec2{0, 1 - tile.heights.high};
    if (tile.rise > 0) return {{low.x, high.y}, {high.x, low.y}, high};
    if (tile.rise < 0) return {low, high, {low.x, high.y}};
    return corners({low, high});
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

std::vector<std::string_view> doors_worked_without_levers(const Level& level) {
    std::vector<std::string_view> names;
    const auto add = [&](const std::vector<std::string>& doors) {
        names.insert(names.end(), doors.begin(), doors.end());
    };
    for (const Pickup& pickup : level.pickups) {
        if (pickup.kind == PickupKind::Key) add(pickup.doors);
    }
    for (const Plate& plate : level.plates) add(plate.doors);
    if (level.alarm) add(level.alarm->doors);
    return names;
}

std::vector<Piece> tile_pieces(const std::vector<std::string>& tiles) {
    std::vector<Piece> pieces;
    std::vector<std::string> left = tiles;
    for (std::size_t y = 0; y < left.size(); ++y) {
        for (std::size_t x = 0; x < left[y].size(); ++x) {
            const char symbol = left[y][x];
            if (symbol == kEmptyTile) continue;
            // A level made in code is not validated.
            const TileInfo& tile = tile_info(symbol) ? *tile_info(symbol) : kTileKinds.front();
            const bool ramp = tile.rise != 0;
            const bool stacks = !ramp && tile.heights.size() == 1;
            const std::size_t run_end = ramp ? x + 1 : left[y].find_first_not_of(symbol, x);
            const std::string run(std::min(run_end, left[y].size()) - x, symbol);

            std::size_t bottom = y;
            do {
                left[bottom++].replace(x, run.size(), run.size(), kEmptyTile);
            } while (stacks && bottom < left.size() &&
                     left[bottom].compare(x, run.size(), run) == 0);

            const Vec2 corner{static_cast<double>(x), static_cast<double>(y)};
            const Vec2 size{static_cast<double>(run.size()), static_cast<double>(bottom - y)};
            pieces.push_back({tile.material, tile_polygon(tile, {corner, corner + size})});
        }
    }
    return pieces;
}

Box Prop::box() const {
    const auto standing = [](Vec2 foot, Vec2 size) {
        return Box::around(foot + kUp * (size.y / 2), size / 2);
    };
    if (kind == PropKind::Pot) return standing(at, kPotSize);
    return standing(at + Vec2{0, length},
                    kind == PropKind::Lantern ? kLanternSize : Vec2{kChainWidth, length});
}

}  // namespace ledgehound
