#pragma once

#include "nav/route/router.hpp"
#include "physics/probe.hpp"

namespace ledgehound {

/// The part of a route that needs timing: from the body, through what is exposed, to the next
/// shelter or to the route's end.
///
///       stage 0     stage 1    stage 2
///     ==x====>o     -->o       o--[==finish==]=====> the rest of the route
///       body  exit  a ferry    a saw
struct Corridor {
    struct Stage {
        int surface = kNoSurface;
        Span section;
        double exit = 0;     ///< The x to make for.
        int link = kNoLink;  ///< To the next stage.
        /// The next place on the way that stays put, if any, and the ticks from there to the
        /// finish.
        std::optional<Vec2> anchor;
        double beyond = 0;
    };

    std::vector<Stage> stages;
    Span finish;  ///< On the last stage.
    /// The finish is the goal itself, and no shelter. A plan must go on from there, to stay alive.
    bool exposed_finish = false;
    Tick cycle = 0;  ///< The longest of anything on the way.

    /// The stage that `spot` is on, if any.
    std::optional<int> stage_at(Spot spot) const;
    Spot end() const { return {stages.back().surface, stages.back().exit}; }
    /// Roughly how many ticks it is to the finish, with no waiting, for feet on or off a stage.
    double estimate(int stage, Vec2 feet, Tick tick, const SurfaceMap& map) const;
};

/// Whether a body at `from` is exposed, or is on its way to `end` by `link`, or by none, through
/// something that is.
bool needs_timing(const Body& body, Spot from, int link, Spot end, const Graph& graph);

/// Of a route from `from` that `needs_timing`.
Corridor corridor_of(const Route& route, Spot from, const Closures& closures, const Graph& graph,
                     Probe& probe);

/// The longest that anything in `region` takes to be as it was, crumbling ground included.
Tick cycle_within(const Box& region, Probe& probe);

}  // namespace ledgehound
