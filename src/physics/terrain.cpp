#include "physics/terrain.hpp"

#include "physics/outline.hpp"

namespace ledgehound {
namespace {

/// Far beyond the limit on coordinates, so that the side walls seem endless.
constexpr double kWallReach = 1e6;
/// How far most questions reach: a body and a tick's move; a second's run, for what may come at it.
constexpr double kEdgeReach = 1.5;
constexpr double kMechanismReach = 12;

template <typename Item, typename BoxOf>
BoxGrid grid_of(const std::vector<Item>& items, BoxOf box_of, double reach) {
    std::vector<Box> boxes(items.size());
    std::ranges::transform(items, boxes.begin(), box_of);
    return {boxes, reach};
}

Box bounds_if_spikes(const Piece& piece) {
    return piece.material == Material::Spikes ? piece.range() : kNowhere;
}

}  // namespace

Terrain::Terrain(const Level& level)
    : bounds_(level.bounds),
      pieces_(tile_pieces(level.tiles)),
      walls_{
          make_edge({bounds_.min.x, -kWallReach}, {bounds_.min.x, kWallReach}, Material::Solid),
          make_edge({bounds_.max.x, kWallReach}, {bounds_.max.x, -kWallReach}, Material::Solid)} {
    for (const Piece& piece : level.terrain) {
        if (piece.moves() || piece.switches()) {
            mechanisms_.emplace_back(piece, static_cast<int>(mechanisms_.size()));
        } else {
            pieces_.push_back(piece);
        }
    }
    for (int id = 0; id < std::ssize(pieces_); ++id) piece_index_.insert(pieces_[id].range(), id);
    edges_ = outline(pieces_, piece_index_);
    edge_index_ = grid_of(edges_, &Edge::bounds, kEdgeReach);
    spike_index_ = grid_of(pieces_, bounds_if_spikes, kEdgeReach);
    mechanism_index_ = grid_of(mechanisms_, &Mechanism::range, kMechanismReach);
}

}  // namespace ledgehound
