#pragma once

#include <vector>

#include "physics/box_index.hpp"
#include "physics/edge.hpp"

namespace ledgehound {

/// The sides of one piece that can touch a body. For a one-way, those that face upward.
std::vector<Edge> edges_of(const Piece& piece, int mechanism = kFixed);

/// The outline of `pieces` together: sides buried in a solid are cut away, and sides that continue
/// one another are joined. `index` finds the pieces by their place in the list.
std::vector<Edge> outline(const std::vector<Piece>& pieces, const BoxIndex& index);

}  // namespace ledgehound
