#include "nav/bake/rebound_aims.hpp"

namespace ledgehound {
namespace {

constexpr double kSpringInset = 0.45;

}  // namespace

std::vector<int> springs_in(const Box& region, const Terrain& terrain) {
    std::vector<int> ids;
    if (!terrain.propels()) return ids;
    terrain.mechanism_index().visit(region, [&](int id) {
        const Piece& piece = terrain.mechanisms()[id].piece();
        if (piece.spring > 0 && !piece.moves()) ids.push_back(id);
    });
    return ids;
}

double on_spring(int id, double from_x, const SurfaceMap& map) {
    return map.terrain().mechanisms()[id].range().x_span().inset(kSpringInset).clamp(from_x);
}

double past_spring(int id, int way, const SurfaceMap& map) {
    return map.terrain().mechanisms()[id].range().x_span().grown(map.gait().width / 2).end(way);
}

}  // namespace ledgehound
