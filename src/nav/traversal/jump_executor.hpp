#pragma once

#include "movement/steering.hpp"
#include "nav/graph/surface_map.hpp"

namespace ledgehound {

/// Turns a manoeuvre into buttons, tick by tick. The baker proves links with this very executor.
class JumpExecutor {
public:
    /// `from` is `kNoSurface` for a body that stands on none.
    JumpExecutor(const Manoeuvre& manoeuvre, int from, int to)
        : plan_(manoeuvre), from_(from), to_(to) {}

    /// For the tick after `now`.
    Buttons buttons(const Body& body, Tick now, const SurfaceMap& map);

    /// Whether the body, seen after a step, has come down somewhere or walked onto other ground.
    bool finished(const Body& body, Tick now, const SurfaceMap& map) const;

    const Manoeuvre& plan() const { return plan_; }
    int from() const { return from_; }
    int to() const { return to_; }
    bool begun() const { return begun_; }
    bool launched() const { return air_ > 0; }
    Tick air_ticks() const { return air_; }

private:
    std::optional<Buttons> run_up(const Body& body, Tick now, const SurfaceMap& map);
    double waypoint(const Body& body, Tick now, const SurfaceMap& map) const;

    Manoeuvre plan_;
    int from_;
    int to_;
    bool begun_ = false;
    int heading_ = 0;  ///< Of the run-up.
    Tick air_ = 0;
    double via_ = 0;  ///< In the world, fixed at take-off.
};

}  // namespace ledgehound
