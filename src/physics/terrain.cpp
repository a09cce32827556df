#include "physics/terrain.hpp"

#include "physics/outline.hpp"

namespace ledgehound {
namespace {

constexpr double kAbyssDepth = 6;
constexpr double kWallReach = 1e6;

}  // namespace

Terrain::Terrain(const Level& level)
    : bounds_(level.bounds),
      pieces_(tile_pieces(level.tiles)),
      walls_{
          make_edge({bounds_.min.x, -kWallReach}, {bounds_.min.x, kWallReach}, Material::Solid),
          make_edge({bounds_.max.x, kWallReach}, {bounds_.max.x, -kWallReach}, Material::Solid)} {
    for (const Piece& piece : level.terrain) {
        if (piece.moves() || piece.switches()) {
            const int id = static_cast<int>(mechanisms_.size());
            mechanism_index_.insert(mechanisms_.emplace_back(piece, id).range(), id);
        } else {
            pieces_.push_back(piece);
        }
    }
    for (int id = 0; id < std::ssize(pieces_); ++id) piece_index_.insert(pieces_[id].range(), id);
    edges_ = outline(pieces_, piece_index_);
    for (int id = 0; id < std::ssize(edges_); ++id) edge_index_.insert(edges_[id].bounds(), id);
}

double Terrain::abyss() const {
    return bounds_.max.y + kAbyssDepth;
}

}  // namespace ledgehound
