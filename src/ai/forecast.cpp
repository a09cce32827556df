#include "ai/forecast.hpp"

#include "movement/predictor.hpp"

namespace ledgehound {
namespace {

/// Longer than any wind-up that is worth timing.
constexpr Tick kForecastTicks = 75;

}  // namespace

void Habits::note(const Body& body, const StepReport& report) {
    if (report.jumped) hops_ = grounded_for_ <= kAtOnce;
    if (report.dashed) dashes_ = dash_ready_for_ <= kAtOnce;
    grounded_for_ = body.grounded() ? std::min(grounded_for_, kAtOnce) + 1 : 0;
    const bool can_dash = body.dash_cooldown == 0 && !body.dash_spent;
    dash_ready_for_ = can_dash ? std::min(dash_ready_for_, kAtOnce) + 1 : 0;
}

Box Forecast::box_after(Tick ticks, Probe& probe) {
    if (path_.empty()) {
        MovePredictor predictor(body_, gait_, probe);
        const Body& body = predictor.body();
        for (path_.push_back(body.position); std::ssize(path_) <= kForecastTicks;) {
            Buttons held = body_.held;
            if (habits_.hops() && body.grounded())
                held.set(Button::Jump, !body.held.has(Button::Jump));
            if (habits_.hops() && !body.grounded())
                held.set(Button::Jump, body.held.has(Button::Jump));
            if (habits_.dashes()) held.set(Button::Dash, !body.held.has(Button::Dash));
            predictor.step(held);
            path_.push_back(body.position);
        }
    }
    return gait_.box(path_[std::min(ticks, kForecastTicks)]);
}

}  // namespace ledgehound
