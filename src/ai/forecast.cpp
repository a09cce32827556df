#include "ai/forecast.hpp"

#include "movement/predictor.hpp"

namespace ledgehound {
namespace {

/// Longer than any wind-up that is worth timing.
constexpr Tick kForecastTicks = 75;
/// A period counts once it has been kept for this long, and for half of itself.
constexpr Tick kLeastStreak = 40;
constexpr std::int16_t kLongestStreak = 1000;

Buttons moving_part(Buttons held) {
    return held.set(Button::Attack, false).set(Button::Throw, false).set(Button::Pull, false);
}

Buttons by_habit(Buttons held, const Body& body, const Habits& habits) {
    if (habits.hops()) held.set(Button::Jump, body.held.has(Button::Jump) != body.grounded());
    if (habits.dashes()) held.set(Button::Dash, !body.held.has(Button::Dash));
    return held;
}

}  // namespace

void Habits::note(Buttons held, const Body& body, const StepReport& report) {
    held = moving_part(held);
    period_ = 0;
    for (Tick period = 1; period <= std::min(ticks_, kLongestPeriod); ++period) {
        std::int16_t& streak = streaks_[period - 1];
        const bool same = held_[(ticks_ - period) % kLongestPeriod] == held;
        streak = same ? std::min<std::int16_t>(streak + 1, kLongestStreak) : std::int16_t{0};
        if (streak >= std::max(kLeastStreak, period / 2) &&
            (period_ == 0 || streak > streaks_[period_ - 1]))
            period_ = period;
    }
    held_[ticks_++ % kLongestPeriod] = held;

    if (report.jumped) hops_ = grounded_for_ <= kAtOnce;
    if (report.dashed) dashes_ = dash_ready_for_ <= kAtOnce;
    grounded_for_ = body.grounded() ? std::min(grounded_for_, kAtOnce) + 1 : 0;
    const bool can_dash = body.dash_cooldown == 0 && !body.dash_spent;
    dash_ready_for_ = can_dash ? std::min(dash_ready_for_, kAtOnce) + 1 : 0;
}

std::optional<Buttons> Habits::repeats(Tick ahead) const {
    if (period_ == 0) return std::nullopt;
    return held_[(ticks_ - period_ + ahead % period_) % kLongestPeriod];
}

Box Forecast::box_after(Tick ticks, Probe& probe) {
    if (path_.empty()) {
        MovePredictor predictor(body_, role_.gait, probe);
        const Body& body = predictor.body();
        path_.push_back(role_.gait.box(body.position));
        for (Tick ahead = 0; ahead < kForecastTicks; ++ahead) {
            const Buttons held =
                habits_.repeats(ahead).value_or(by_habit(body_.held, body, habits_));
            predictor.step(ahead < stunned_ ? Buttons{} : held);
            const bool dodges = body.dashing > 0 && role_.archetype.dodges;
            path_.push_back(dodges ? kNowhere : role_.gait.box(body.position));
        }
    }
    return path_[std::min(ticks, kForecastTicks)];
}

}  // namespace ledgehound
