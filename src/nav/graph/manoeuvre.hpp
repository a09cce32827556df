#pragma once

#include <optional>

#include "core/buttons.hpp"
#include "movement/gait.hpp"

namespace ledgehound {

enum class Launch {
    Jump,
    Drop,     ///< Through a one-way, or off a hold.
    WalkOff,  ///< Also for a body already in the air.
};

/// When jump and dash are pressed, in ticks since take-off. This alone decides the rise and fall.
struct Technique {
    Launch launch = Launch::Jump;
    Tick hold = 0;  ///< How long the first jump is held.
    int air_jumps = 0;
    Tick first_air_jump = 0;  ///< Any others follow at each apex.
    Tick dash = kNever;

    /// The jump, down and dash buttons for this tick of the flight.
    Buttons buttons(Tick air, const Gait& gait) const;
    /// The tick by which every press has been made.
    Tick last_press(const Gait& gait) const;
    bool plain() const { return air_jumps == 0 && dash == kNever; }
    bool operator==(const Technique&) const = default;
};

/// How to get from one surface to another.
///
///                      via     Run to `takeoff` and launch. Steer for `via` until tick `turn`,
///            aim    .--.       then for `aim`. A plain jump has `turn` = 0 and no use for `via`.
///          ====x===     :
///                       :      `aim` is an x on the surface landed on, and moves with it. The
///       ------x------x-'       others are on the surface left.
///           start   takeoff
struct Manoeuvre {
    Technique technique;
    double start = 0;    ///< It is proven from rest here.
    double takeoff = 0;  ///< Past the surface's end for a coyote jump or a walk off it.
    double via = 0;
    Tick turn = 0;
    double aim = 0;
    Tick air_time = 0;  ///< Expected, to lead a moving target.
    int crawl_way = 0;  ///< Of a crawl: 1 is clockwise round the piece.
    /// From a hold: it first climbs to this far from the start. A climb needs no such care unless
    /// this is set.
    std::optional<Vec2> off_start;

    bool operator==(const Manoeuvre&) const = default;
};

}  // namespace ledgehound
