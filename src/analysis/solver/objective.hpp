#pragma once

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

}  // namespace ledgehound
