#pragma once

#include <array>
#include <vector>

#include "physics/box_grid.hpp"
#include "physics/box_index.hpp"
#include "physics/mechanism.hpp"

namespace ledgehound {

/// A level's geometry, built once and never changed, so worlds and threads can share it.
class Terrain {
public:
    explicit Terrain(const Level& level);

    const Box& bounds() const { return bounds_; }
    /// Feet below this have fallen out of the level.
    double abyss() const { return bounds_.max.y + kAbyssDepth; }

    /// What never changes, tiles included.
    const std::vector<Piece>& pieces() const { return pieces_; }
    /// The outline of `pieces`.
    const std::vector<Edge>& edges() const { return edges_; }
    /// The endless walls at the left and right of the bounds.
    const std::array<Edge, 2>& walls() const { return walls_; }
    const std::vector<Mechanism>& mechanisms() const { return mechanisms_; }
    /// Whether any of those is a spring or a conveyor.
    bool propels() const { return propels_; }
    bool has_spiked_mechanisms() const { return spiked_; }
    /// They have no edges. Their tops are one-ways among `pieces`.
    const std::vector<Box>& ladders() const { return ladders_; }
    /// The box around the ladders that `box` overlaps, if it overlaps any.
    std::optional<Box> ladder_at(const Box& box) const;

    // Each finds positions in the list of the same name; mechanisms by all the room they range
    // over.
    const BoxIndex& piece_index() const { return piece_index_; }
    const BoxGrid& edge_index() const { return edge_index_; }
    /// Only those of `edges` that are not level, which are all that a level move can meet.
    const BoxGrid& side_index() const { return side_index_; }
    /// Only those of `pieces` that are spikes, which every body asks about every tick.
    const BoxGrid& spike_index() const { return spike_index_; }
    const BoxGrid& mechanism_index() const { return mechanism_index_; }

private:
    /// Far enough below the bounds for a falling body to have left the screen.
    static constexpr double kAbyssDepth = 6;

    void add_ladder_tops();

    Box bounds_;
    std::vector<Piece> pieces_;
    std::vector<Edge> edges_;
    std::array<Edge, 2> walls_;
    std::vector<Mechanism> mechanisms_;
    std::vector<Box> ladders_;
    bool propels_ = false;
    bool spiked_ = false;
    BoxIndex piece_index_;
    BoxGrid edge_index_;
    BoxGrid side_index_;
    BoxGrid spike_index_;
    BoxGrid mechanism_index_;
    BoxGrid ladder_index_;
};

}  // namespace ledgehound
