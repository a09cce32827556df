#pragma once

#include "analysis/advice/obstacles.hpp"

// Reachability for advice. It gives every benefit of the doubt, so that a "never" can be trusted:
// a door whose lever can be thrown is open or shut as suits, and whatever moves is where it is
// wanted.

namespace ledgehound {

/// Which of a role's surfaces lead to which.
class Reachability {
public:
    Reachability(const Role& role, const Obstacles& obstacles);

    const Graph& graph() const { return graph_; }
    const SurfaceMap& map() const { return graph_.surfaces(); }

    /// For each surface, whether one of `sources` leads to it.
    std::vector<bool> from(const std::vector<int>& sources) const { return spread(sources, out_); }
    /// For each surface, whether it leads to one of `goals`.
    std::vector<bool> to(const std::vector<int>& goals) const { return spread(goals, in_); }
    /// Feet all along a surface, wherever it moves.
    std::vector<Vec2> stands(int surface) const;

private:
    using Neighbours = std::vector<std::vector<int>>;
    static std::vector<bool> spread(std::vector<int> open, const Neighbours& next);
    void join(int from, int to);

    const Graph& graph_;
    Neighbours out_;
    Neighbours in_;
};

}  // namespace ledgehound
