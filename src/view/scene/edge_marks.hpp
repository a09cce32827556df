#pragma once

#include "view/scene/moment.hpp"

namespace ledgehound {

/// A pointer at the edge of the view to a danger beyond it.
struct EdgeMark {
    Vec2 at;
    Vec2 way;
    double away = 0;  ///< Tiles beyond the edge.
    /// From 0 to 1 through a wind-up, and 1 for a missile on its way. None for a mere chaser.
    std::optional<double> flare;
};

/// At most one for each stretch of the edge: the most pressing there.
std::vector<EdgeMark> edge_marks(const World& world, const Box& visible, double alpha);

void paint_edge_marks(const Moment& moment);

}  // namespace ledgehound
