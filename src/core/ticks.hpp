#pragma once

#include <cmath>
#include <limits>

namespace ledgehound {

/// The simulation has no clock. It counts these, and files give seconds.
using Tick = int;

inline constexpr Tick kTicksPerSecond = 60;
inline constexpr double kTickSeconds = 1.0 / kTicksPerSecond;
inline constexpr Tick kNever = std::numeric_limits<Tick>::max();

inline Tick to_ticks(double seconds) {
    return static_cast<Tick>(std::lround(seconds * kTicksPerSecond));
}

constexpr double to_seconds(Tick ticks) {
    return ticks * kTickSeconds;
}

/// Runs a timer down by one tick, stopping at zero.
constexpr void count_down(Tick& timer) {
    if (timer > 0) --timer;
}

}  // namespace ledgehound
