#include "nav/graph/manoeuvre.hpp"

namespace ledgehound {
namespace {

/// From one air jump to the next: its rise, and the ticks that it takes to release and press.
Tick air_jump_interval(const Gait& gait) {
    return to_ticks(gait.air_jump_speed / gait.gravity) + 2;
}

}  // namespace

Buttons Technique::buttons(Tick air, const Gait& gait) const {
    // Every press needs a tick of release before it.
    bool jump = launch != Launch::WalkOff && air < std::max(hold, 1) &&
                (air_jumps == 0 || air < first_air_jump - 1);
    if (air_jumps > 0 && air >= first_air_jump) {
        const Tick interval = air_jump_interval(gait);
        const Tick since = air - first_air_jump;
        const bool last = since >= (air_jumps - 1) * interval;
        jump = last ? since < (air_jumps + 1) * interval : since % interval != interval - 1;
    }
    return Buttons{}
        .set(Button::Jump, jump)
        .set(Button::Down, launch == Launch::Drop && air == 0)
        .set(Button::Dash, air == dash);
}

Tick Technique::last_press(const Gait& gait) const {
    const Tick jump =
        air_jumps > 0 ? first_air_jump + (air_jumps - 1) * air_jump_interval(gait) : 0;
    return std::max(jump, dash == kNever ? 0 : dash + gait.dash_ticks);
}

}  // namespace ledgehound
