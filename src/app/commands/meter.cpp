#include "app/commands/meter.hpp"

#include <algorithm>

#include "platform/standard_streams.hpp"

namespace ledgehound {
namespace {

using namespace std::chrono_literals;

constexpr auto kQuiet = 500ms;
constexpr auto kRepaint = 100ms;
constexpr std::size_t kBarColumns = 20;

}  // namespace

Meter::Meter() : shares_terminal_(platform::is_terminal(stdout)) {
    if (!platform::is_terminal(stderr)) return;
    painter_ = std::jthread([this](const std::stop_token& stop) { keep_painting(stop); });
}

Meter::~Meter() {
    painter_ = {};
    show("");
}

OnProgress Meter::begin(std::string doing) {
    if (!on_terminal()) return [](double /*share*/) {};
    const std::lock_guard lock(mutex_);
    doing_ = std::move(doing);
    share_.reset();
    return [this](double share) {
        const std::lock_guard told(mutex_);
        share_ = std::clamp(share, 0.0, 1.0);
    };
}

void Meter::make_way() {
    if (!on_terminal() || !shares_terminal_) return;
    const std::lock_guard lock(mutex_);
    quiet_since_ = Clock::now();
    show("");
}

void Meter::keep_painting(const std::stop_token& stop) {
    std::condition_variable_any alarm;
    std::unique_lock lock(mutex_);
    while (!alarm.wait_for(lock, stop, kRepaint, [&] { return stop.stop_requested(); })) {
        if (Clock::now() - quiet_since_ >= kQuiet) show(line());
    }
}

std::string Meter::line() const {
    std::string text = doing_;
    if (share_) {
        std::string bar(static_cast<std::size_t>(*share_ * kBarColumns), '#');
        bar.resize(kBarColumns, '.');
        text += " [" + bar + "] " + std::to_string(static_cast<int>(*share_ * 100)) + "%";
    }
    return text + ", " + std::to_string((Clock::now() - began_) / 1s) + " s";
}

/// With spaces and carriage returns alone, which every terminal knows.
void Meter::show(const std::string& line) {
    if (line.empty() && shown_ == 0) return;
    std::string padded = line;
    padded.resize(std::max(shown_, line.size()), ' ');
    std::fputs((padded + "\r").c_str(), stderr);
    std::fflush(stderr);
    shown_ = line.size();
}

}  // namespace ledgehound
