#include "platform/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace ledgehound::platform {
namespace {

/// A program that has not ended this long after the signal is stuck, and SIGALRM ends it. A second
/// signal cannot serve for that, since terminals and `timeout` send two at once.
constexpr unsigned kGraceSeconds = 10;

std::atomic<int> stop_signal = 0;

void note_stop_signal(int number) {
    if (stop_signal.exchange(number) == 0) alarm(kGraceSeconds);
}

}  // namespace

void defer_stop_signals() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // One that was ignored, as by nohup, stays so.
        if (std::signal(number, note_stop_signal) == SIG_IGN) std::signal(number, SIG_IGN);
    }
    std::signal(SIGPIPE, SIG_IGN);
}

bool stop_requested() {
    return stop_signal != 0;
}

void obey_stop_signal() {
    if (!stop_requested()) return;
    std::signal(stop_signal, SIG_DFL);
    std::raise(stop_signal);
}

}  // namespace ledgehound::platform
