#include "physics/terrain.hpp"

#include "physics/outline.hpp"

namespace ledgehound {
namespace {

/// Far beyond the limit on coordinates, so that the side walls seem endless.
constexpr double kWallReach = 1e6;
/// How far most questions reach: a body and a tick's move, and for mechanisms a tile beyond it.
constexpr double kEdgeReach = 1.5;
constexpr double kMechanismReach = 2.25;
/// Sides and spikes are sparser. A larger cell still lists few, and shows a body more clear space.
constexpr double kSideReach = 2 * kEdgeReach;
constexpr double kSpikeReach = 5 * kEdgeReach;
/// As thick as a one-way tile, and drawn as one.
constexpr double kLadderTopDepth = 0.25;

template <typename Item, typename BoxOf>
BoxGrid grid_of(const std::vector<Item>& items, BoxOf box_of, double reach) {
    std::vector<Box> boxes(items.size());
    std::ranges::transform(items, boxes.begin(), box_of);
    return {boxes, reach};
}

Box bounds_if_side(const Edge& edge) {
    return edge.normal.x != 0 ? edge.bounds() : kNowhere;
}

Box bounds_if_spikes(const Piece& piece) {
    return piece.material == Material::Spikes ? piece.range() : kNowhere;
}

}  // namespace

Terrain::Terrain(const Level& level)
    : bounds_(level.bounds),
      walls_{
          make_edge({bounds_.min.x, -kWallReach}, {bounds_.min.x, kWallReach}, Material::Solid),
          make_edge({bounds_.max.x, kWallReach}, {bounds_.max.x, -kWallReach}, Material::Solid)} {
    const auto add = [&](const Piece& piece) {
        if (piece.material == Material::Ladder) {
            ladders_.push_back(piece.range());
        } else if (piece.moves() || piece.switches() || piece.propels()) {
            mechanisms_.emplace_back(piece, static_cast<int>(mechanisms_.size()));
            propels_ = propels_ || piece.propels();
            spiked_ = spiked_ || piece.material == Material::Spikes;
        } else {
            pieces_.push_back(piece);
        }
    };
    std::ranges::for_each(tile_pieces(level.tiles), add);
    std::ranges::for_each(level.terrain, add);
    ladder_index_ = {ladders_, kEdgeReach};
    add_ladder_tops();
    for (int id = 0; id < std::ssize(pieces_); ++id) piece_index_.insert(pieces_[id].range(), id);
    edges_ = outline(pieces_, piece_index_);
    edge_index_ = grid_of(edges_, &Edge::bounds, kEdgeReach);
    side_index_ = grid_of(edges_, bounds_if_side, kSideReach);
    spike_index_ = grid_of(pieces_, bounds_if_spikes, kSpikeReach);
    mechanism_index_ = grid_of(mechanisms_, &Mechanism::range, kMechanismReach);
}

/// Wherever no other ladder goes on upward.
void Terrain::add_ladder_tops() {
    for (const Box& ladder : ladders_) {
        const double y = ladder.min.y;
        Spans top{{ladder.min.x, ladder.max.x}};
        ladder_index_.visit({ladder.min, {ladder.max.x, y}}, [&](int id) {
            const Box& other = ladders_[id];
            if (other.min.y < y - kSlop && other.max.y > y - kSlop)
                subtract(top, {other.min.x, other.max.x});
        });
        for (const Span x : top) {
            if (x.size() < kSlop) continue;
            pieces_.push_back(
                {Material::OneWay, corners({{x.low, y}, {x.high, y + kLadderTopDepth}})});
        }
    }
}

std::optional<Box> Terrain::ladder_at(const Box& box) const {
    if (ladders_.empty()) return std::nullopt;
    std::optional<Box> found;
    ladder_index_.visit(box, [&](int id) {
        const Box& ladder = ladders_[id];
        if (ladder.overlaps(box.grown(-kSlop))) found = ladder.joined(found.value_or(ladder));
    });
    return found;
}

}  // namespace ledgehound
