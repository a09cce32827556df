#pragma once

#include "nav/manoeuvre.hpp"
#include "physics/probe.hpp"

namespace ledgehound {

enum class Ending {
    Landed,
    Skidded,  ///< It landed, too fast to stop before the far end.
    FellShort,
    Spiked,
    Crushed,
    Stalled,  ///< It never took off, or never came down.
};

/// What came of trying a manoeuvre.
struct Flight {
    Ending ending = Ending::Stalled;
    Spot landing;  ///< None unless it came down on a surface.
    Body body;     ///< As it ended.
    Vec2 takeoff;
    Tick ticks = 0;  ///< The run-up included.
    Tick air_ticks = 0;
    std::optional<Vec2> head_bump;  ///< The first of each.
    std::optional<Vec2> wall_bump;

    bool reached(int surface) const {
        return ending == Ending::Landed && landing.surface == surface;
    }
};

/// A flight's whole course.
struct Track {
    std::vector<Vec2> path;  ///< The start, then the position after each tick.
    Inputs inputs;
};

struct FlightOptions {
    double spike_clearance = kSpikeClearance;
    /// Gives up once the body is falling below this y with no press left to make.
    double lowest = 1e9;
    /// Or once even a full run could not bring it over these x before it is that low.
    std::optional<Span> landing;
    Track* track = nullptr;
};

/// The y below which a falling body can no longer land on `surface`.
double lowest_landing(int surface, const SurfaceMap& map);

/// Flies a copy of `body` on the real controller, from the probe's tick, which is then put back.
Flight rehearse(Pilot pilot, const Body& body, const SurfaceMap& map, Probe& probe,
                const FlightOptions& options = {});

/// A body at rest on `spot` at the probe's tick, if one can stand there then.
std::optional<Body> stand_at(Spot spot, const SurfaceMap& map, Probe& probe);

}  // namespace ledgehound
