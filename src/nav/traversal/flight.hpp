#pragma once

#include "movement/predictor.hpp"
#include "nav/traversal/jump_executor.hpp"

namespace ledgehound {

enum class Ending {
    Landed,
    Skidded,  ///< It landed, too fast to stop before the far end.
    FellShort,
    Harmed,
    Rebounded,  ///< Only where the limits ask for that.
    Stalled,    ///< It never took off, or never came down.
};

/// What came of trying a manoeuvre.
struct Flight {
    Ending ending = Ending::Stalled;
    Harm harm = Harm::None;
    Spot landing;  ///< None unless it came down on a surface.
    Body body;     ///< As it ended.
    Vec2 takeoff;
    Tick ticks = 0;  ///< The run-up included.
    Tick air_ticks = 0;
    std::optional<Vec2> head_bump;  ///< The first of each.
    std::optional<Vec2> wall_bump;
    bool sprung = false;
    bool wall_jumped = false;
    bool grabbed = false;

    bool reached(int surface) const {
        return ending == Ending::Landed && landing.surface == surface;
    }
};

struct FlightLimits {
    /// Gives up once the body is falling below this y with no press left to make.
    double lowest = 1e9;
    /// Or once even a full run could not bring it over these x before it is that low.
    std::optional<Span> landing;
    bool until_rebound = false;
};

/// Whether a body that has come down can stay on the surface.
bool can_stop(const Flight& flight, const SurfaceMap& map);

/// The y below which a falling body can no longer land on `surface`.
double lowest_landing(int surface, const SurfaceMap& map);

/// Runs the predictor on until the jump is over.
Flight fly(JumpExecutor executor, MovePredictor& predictor, const SurfaceMap& map,
           const FlightLimits& limits);

/// The same for a copy of `body` at the probe's tick, kept as clear of spikes as a link must be.
Flight rehearse(const JumpExecutor& executor, const Body& body, const SurfaceMap& map, Probe& probe,
                const FlightLimits& limits = {}, Track* track = nullptr);

/// A body at rest on `spot` at the probe's tick, if one can stand or hang there then.
std::optional<Body> stand_at(Spot spot, const SurfaceMap& map, Probe& probe);

}  // namespace ledgehound
