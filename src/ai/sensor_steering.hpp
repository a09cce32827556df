#pragma once

#include "ai/sensors.hpp"

namespace ledgehound {

/// Chases by the sensors alone. It knows nothing of what lies past the next edge.
class SensorSteering {
public:
    /// Toward `place`, to stop at `x`. Unless `reckless`, it jumps only where it can land.
    Buttons chase(const Agent& agent, const Quarry& place, double x, bool reckless);

    /// In a jump of its own making.
    bool committed() const { return leap_.has_value(); }

private:
    struct Leap {
        double x = 0;       ///< What it steers for.
        Tick straight = 0;  ///< How long it rises first: round a ceiling, not into it.
        Tick age = 0;
    };

    static Buttons continue_leap(Leap& leap, const Body& body, const Gait& gait);
    Buttons jump(const Agent& agent, Leap leap, bool reckless);
    Buttons run(const Agent& agent, Vec2 goal, bool reckless);
    static std::optional<Buttons> climb(const Agent& agent, Vec2 goal);
    std::optional<Buttons> change_floor(const Agent& agent, const Quarry& place, bool reckless);

    std::optional<Leap> leap_;
    std::optional<double> ledge_;  ///< The edge that it is making for, kept so as not to dither.
    double ledge_goal_y_ = 0;
};

}  // namespace ledgehound
