#pragma once

#include "ai/sensors.hpp"

namespace ledgehound {

/// Chases by the sensors alone. It knows nothing of what lies past the next edge.
class Feeler {
public:
    /// The buttons for the next tick. Unless `reckless`, it jumps only where it can land.
    Buttons chase(const Agent& agent, const Quarry& quarry, double stop_x, bool reckless);

    /// In a jump of its own making.
    bool committed() const { return leap_.has_value(); }

private:
    struct Leap {
        int direction = 0;
        /// It holds `direction` only once its feet are above this: round a ceiling, not into it.
        double clear_y = 1e9;
        Tick ticks = 0;
    };

    Buttons run(const Agent& agent, const Quarry& quarry, double x, bool reckless);
    Buttons leap(const Agent& agent, Leap leap, bool reckless);
    static Buttons continue_leap(const Body& body, Leap& leap);
    std::optional<Buttons> use_ledges(const Agent& agent, const Quarry& quarry, bool reckless);

    std::optional<Leap> leap_;
    std::optional<double> ledge_;  ///< The edge that it is making for, kept so as not to dither.
    bool ledge_is_above_ = false;
};

}  // namespace ledgehound
