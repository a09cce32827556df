#pragma once

#include <unordered_map>

#include "analysis/solver/attempt.hpp"

namespace ledgehound {

/// Something to get to: the exit or a pickup, or a lever to strike.
struct Objective {
    Box box;
    std::optional<std::size_t> lever;
    /// For a step on the way to something else, other than a lever: whether it has been done.
    Attempt::Test done;
    /// Whether it can be done yet. Null for always.
    Attempt::Test ready;
    bool lapses = false;  ///< It comes undone in time, as a plate does.

    bool is_open(const World& world) const {
        return (!ready || ready(world)) && (!done || !done(world));
    }

    Vec2 foot() const { return {box.centre().x, box.max.y}; }
};

/// A pickup this near a body is taken, with a little to spare.
inline constexpr double kPickupAim = 0.4;

Objective exit_objective(const Level& level);
/// What may have to be done on the way, beside levers: claws, keys and their doors, plates, and a
/// relic that opens something.
std::vector<Objective> step_objectives(const Level& level);
Objective lever_objective(const Level& level, std::size_t lever);
Objective pickup_objective(const Pickup& pickup);
/// Passes once the pickup is taken, or for a heart that is not needed, while it is touched.
Attempt::Test has_reached_pickup(std::size_t pickup);

/// Of all the springs, or zero.
double highest_throw(const Terrain& terrain);

/// Of all its attacks, whether they do damage or not.
double longest_reach(const Archetype& archetype);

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
std::vector<Spot> stands(const Attempt& attempt, const DistanceField& field);

}  // namespace ledgehound
