#pragma once

#include <span>

#include "movement/steering.hpp"
#include "nav/graph/surface_map.hpp"

namespace ledgehound {

/// A body that has climbed toward a start for this long is as near as it will get.
inline constexpr Tick kLongestApproach = 2 * kTicksPerSecond;

/// Whether the body has just been thrown by a spring, or is sliding down a wall: where one leg of a
/// link ends and the next begins.
inline bool can_rebound(const Body& body) {
    return body.sprung == 1 || body.wall.sliding;
}

/// Turns a manoeuvre into buttons, tick by tick. The baker proves links with this very executor.
class JumpExecutor {
public:
    /// `from` is `kNoSurface` for a body that stands on none.
    /// `rebounds` must outlive it.
    JumpExecutor(const Manoeuvre& manoeuvre, int from, int to,
                 std::span<const Manoeuvre> rebounds = {})
        : plan_(manoeuvre), rebounds_(rebounds), from_(from), to_(to) {}

    /// For the tick after `now`.
    Buttons buttons(const Body& body, Tick now, const SurfaceMap& map);

    /// Whether the body, seen after a step, has come down somewhere, taken hold, or walked onto
    /// other ground.
    bool finished(const Body& body, Tick now, const SurfaceMap& map) const;

    const Manoeuvre& plan() const { return plan_; }
    int from() const { return from_; }
    int to() const { return to_; }
    bool begun() const { return begun_; }
    bool launched() const { return air_ticks() > 0; }
    Tick air_ticks() const { return earlier_air_ + air_; }
    /// Whether the last leg has made its last press.
    bool coasting(const Gait& gait) const {
        return rebounds_.empty() && air_ > plan_.technique.last_press(gait);
    }

private:
    std::optional<Buttons> run_up(const Body& body, Tick now, const SurfaceMap& map);
    std::optional<Buttons> walk_off(const Body& body, Tick now, const SurfaceMap& map,
                                    double takeoff) const;
    double waypoint(const Body& body, Tick now, const SurfaceMap& map) const;
    bool at_hold(const Body& body, const SurfaceMap& map) const;

    Manoeuvre plan_;  ///< Of this leg.
    std::span<const Manoeuvre> rebounds_;
    int from_;
    int to_;
    bool begun_ = false;
    int heading_ = 0;  ///< Of the run-up.
    Tick air_ = 0;     ///< In this leg.
    Tick earlier_air_ = 0;
    Tick approach_ = 0;  ///< Spent climbing to the start.
    double via_ = 0;     ///< In the world, fixed at take-off.
};

}  // namespace ledgehound
