#pragma once

#include <condition_variable>
#include <optional>
#include <string>
#include <thread>

#include "core/progress.hpp"

namespace ledgehound {

/// One line on standard error that shows long work, and is rubbed out at its end. Short work shows
/// nothing, and nothing is ever written to a file or a pipe.
class Meter {
public:
    Meter();
    ~Meter();

    bool on_terminal() const { return painter_.joinable(); }

    /// Names the work from now on. It has a bar once the result has been told a share, and until
    /// then only a count of seconds.
    OnProgress begin(std::string doing);
    /// Call before printing on standard output, which may be the same terminal.
    void make_way();

private:
    using Clock = std::chrono::steady_clock;

    void keep_painting(const std::stop_token& stop);
    std::string line() const;
    void show(const std::string& line);

    bool shares_terminal_;
    std::mutex mutex_;
    std::string doing_;
    std::optional<double> share_;
    Clock::time_point began_ = Clock::now();
    Clock::time_point quiet_since_ = began_;
    std::size_t shown_ = 0;  ///< Columns.
    std::jthread painter_;
};

}  // namespace ledgehound
