#pragma once

#include "analysis/solver/objective.hpp"
#include "analysis/solver/route_runner.hpp"

// A level is solved as a list of objectives: levers to throw and other steps to take, then the
// exit. The planner finds the list by playing it out with no enemies; with enemies, the same list
// is played again.

namespace ledgehound {

/// Ways to do an objective, cheapest first.
enum class SolverMethod {
    ByRoute,   ///< Follow a route to it.
    ByJump,    ///< Follow a route to somewhere near, and jump or throw.
    BySearch,  ///< Follow a route as near as it goes, and search from there.
};

/// One objective, and how it is done.
struct SolutionLeg {
    Objective objective;
    SolverMethod method = SolverMethod::ByRoute;
    Spot stand;            ///< Where the route ends. None to begin from where the player is.
    int end = kNoSurface;  ///< Where it left the player, once played.
};

struct Solution {
    Attempt attempt;  ///< As the last leg left it.
    std::vector<SolutionLeg> legs;
};

/// Whether a plan may throw levers and take other steps on its way.
enum class LeverUse { Leave, Throw };

/// Doing `goal` must win the attempt.
std::optional<Solution> find_solution(Attempt start, const Objective& goal,
                                      LeverUse levers = LeverUse::Throw);

/// Plays a leg that was planned without enemies, trying harder if they spoil it.
bool replay_leg(Attempt& attempt, SolutionLeg leg, const RouteRunner& runner);

}  // namespace ledgehound
