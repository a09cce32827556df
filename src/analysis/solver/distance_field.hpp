#pragma once

#include <unordered_map>

#include "analysis/solver/objective.hpp"

namespace ledgehound {

/// How far each bit of open air is from doing an objective, going round walls and shut doors. It
/// knows nothing of jumps, only that falling is easier than rising. So it can show that a place is
/// sealed off, and can point a search the right way, but promises nothing.
class DistanceField {
public:
    static constexpr double kNone = 1e6;

    /// Spreads from the objective over at most `area` square tiles.
    DistanceField(const World& world, const Objective& objective, double area);

    /// Roughly in tiles; `kNone` or more where it has not spread.
    double at(Vec2 point) const;
    /// The box around all that it has spread to.
    const Box& extent() const { return extent_; }

private:
    std::unordered_map<std::int64_t, double> distances_;
    Box extent_;
};

/// On each surface that the player can reach, the place nearest to the objective by distance.
/// Nearest first.
std::vector<Spot> nearest_stands(const Attempt& attempt, const DistanceField& field);

}  // namespace ledgehound
