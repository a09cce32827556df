#pragma once

#include <algorithm>
#include <chrono>

namespace ledgehound::overlay {

/// How long something takes, in seconds. The figures change twice a second, to be readable.
class Gauge {
public:
    using Clock = std::chrono::steady_clock;

    /// It took from `start` until `end`.
    void add(Clock::time_point start, Clock::time_point end = Clock::now()) {
        const double seconds = std::chrono::duration<double>(end - start).count();
        gathering_ = {gathering_.sum + seconds, std::max(gathering_.peak, seconds),
                      gathering_.count + 1};
        if (end - shown_at_ < std::chrono::milliseconds(500)) return;
        shown_ = gathering_;
        shown_at_ = end;
        gathering_ = {};
    }

    double mean() const { return shown_.sum / std::max(shown_.count, 1); }
    double peak() const { return shown_.peak; }

private:
    struct Batch {
        double sum = 0;
        double peak = 0;
        int count = 0;
    };

    Batch gathering_;
    Batch shown_;
    Clock::time_point shown_at_;
};

struct Timings {
    Gauge tick;
    Gauge draw;               ///< Until the graphics driver has been given it all.
    Gauge frame;              ///< From one to the next, so with the driver's work and any wait.
    double bake_seconds = 0;  ///< For all that play needed.
};

}  // namespace ledgehound::overlay
