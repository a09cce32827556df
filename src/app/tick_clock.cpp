#include "app/tick_clock.hpp"

#include <algorithm>

namespace ledgehound {
namespace {

/// In ticks. Frames that add up to a whole tick may fall short of it by rounding.
constexpr double kRounding = 1e-6;

}  // namespace

double TickClock::advance(double frame_seconds) {
    if (paused_) return to_seconds(steps_);
    const double seconds = std::clamp(frame_seconds, 0.0, kLongestFrame) * speed_ * slow_motion_;
    owed_ += seconds * kTicksPerSecond;
    return seconds;
}

bool TickClock::take_tick() {
    if (paused_) {
        const bool asked = steps_ > 0;
        count_down(steps_);
        return asked;
    }
    while (owed_ >= 1 - kRounding) {
        owed_ -= 1;
        if (frozen_ == 0) {
            still_ = false;
            return true;
        }
        --frozen_;
    }
    return false;
}

double TickClock::blend() const {
    return still_ ? 1 : std::clamp(owed_, 0.0, 1.0);
}

void TickClock::freeze(Tick ticks) {
    if (ticks <= 0 || paused_) return;
    frozen_ = std::max(frozen_, ticks);
    still_ = true;
}

void TickClock::set_paused(bool paused) {
    paused_ = paused;
    still_ = still_ || paused;
}

void TickClock::single_step() {
    set_paused(true);
    ++steps_;
}

}  // namespace ledgehound
