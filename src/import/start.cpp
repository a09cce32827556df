#include "import/start.hpp"

#include <numeric>

#include "nav/baker.hpp"

namespace ledgehound::importing {
namespace {

constexpr std::size_t kMostBakedPieces = 4'000;
constexpr int kMostBakedSurfaces = 1'000;

/// With doors open, lifts gone and the rest always there, which bakes quickly.
Level still_copy(const Level& level) {
    Level still{.tiles = level.tiles, .bounds = level.bounds};
    for (const Piece& piece : level.terrain) {
        if (!piece.moves() && !piece.door) still.terrain.push_back({piece.material, piece.polygon});
    }
    return still;
}

/// The length of each surface that is a floor of the level.
std::vector<double> floor_lengths(const SurfaceMap& surfaces, const Box& bounds) {
    // The top of a wall that reaches the map's upper edge is the outside of the level.
    constexpr double kRoom = 2;
    std::vector<double> inside(surfaces.size());
    std::vector<double> all(surfaces.size());
    for (int id = 0; id < surfaces.size(); ++id) {
        const Surface& surface = surfaces[id];
        if (surface.is_hold()) continue;
        all[id] = surface.span().size() + 1;
        if (bounds_of(surface.points).max.y >= bounds.min.y + kRoom) inside[id] = all[id];
    }
    return std::ranges::any_of(inside, [](double length) { return length > 0; }) ? inside : all;
}

double reach_from(const Graph& graph, int start, const std::vector<double>& worth) {
    std::vector<bool> reached(worth.size());
    std::vector<int> pending{start};
    reached[start] = true;
    double total = 0;
    while (!pending.empty()) {
        const int surface = pending.back();
        pending.pop_back();
        total += worth[surface];
        for (const Bundle& bundle : graph.leaving(surface)) {
            if (!reached[bundle.to]) pending.push_back(bundle.to);
            reached[bundle.to] = true;
        }
    }
    return total;
}

/// The middle of its first whole tile from the left, or from the right if the exit is there.
Vec2 place_on(const Surface& surface, double width, const std::optional<Vec2>& exit) {
    const auto first_tile = [&](int side) {
        const double margin = surface.end(side) == SurfaceEnd::Wall ? 0 : width / 2;
        const double edge = side * surface.span().end(side) - margin;
        const double x = side * (std::floor(edge - 0.49) + 0.5);
        return surface.at(surface.span().contains(x) ? x : surface.span().middle());
    };
    constexpr double kTooNear = 3;
    return first_tile(exit && distance(first_tile(-1), *exit) < kTooNear ? 1 : -1);
}

}  // namespace

std::optional<Vec2> best_start(const Level& level, const Movement& movement) {
    const Level still = still_copy(level);
    if (tile_pieces(still.tiles).size() + still.terrain.size() > kMostBakedPieces) return {};
    const Terrain terrain(still);
    if (SurfaceMap(terrain, Gait(movement)).size() > kMostBakedSurfaces) return {};
    const Graph graph = bake(terrain, movement);
    const SurfaceMap& surfaces = graph.surfaces();

    const std::vector<double> lengths = floor_lengths(surfaces, level.bounds);
    std::vector<double> worth = lengths;
    const Spot exit = level.exit ? surfaces.spot_at(*level.exit, 0) : Spot{};
    // Getting out is worth half of the floor.
    if (exit) worth[exit.surface] += std::accumulate(lengths.begin(), lengths.end(), 0.0) / 2;

    std::vector<double> reach(lengths.size());
    for (int id = 0; id < surfaces.size(); ++id) {
        if (lengths[id] > 0) reach[id] = reach_from(graph, id, worth);
    }
    if (reach.empty()) return {};
    constexpr double kAboutAsMuch = 0.95;
    const double enough = kAboutAsMuch * std::ranges::max(reach);
    std::optional<Vec2> best;
    for (int id = 0; id < surfaces.size(); ++id) {
        if (reach[id] == 0 || reach[id] < enough) continue;
        const Vec2 place = place_on(surfaces[id], movement.width, level.exit);
        if (!best || std::pair(place.x, -place.y) < std::pair(best->x, -best->y)) best = place;
    }
    return best;
}

}  // namespace ledgehound::importing
