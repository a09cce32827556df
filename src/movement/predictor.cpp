#include "movement/predictor.hpp"

namespace ledgehound {

Harm MovePredictor::step(Buttons buttons) {
    const Vec2 before = body_.position;
    if (!leaving_spikes_) {
        // The first test is the quicker, but also finds moving spikes that have only just gone by.
        leaving_spikes_ = probe_.meets_spikes(gait_.box(before), {}) &&
                          probe_.overlaps(gait_.box(before), Material::Spikes);
    }
    probe_.set_tick(now() + 1);
    report_ = ledgehound::step(body_, buttons, gait_, probe_);
    if (track) {
        track->path.push_back(body_.position);
        append(track->inputs, buttons);
    }

    if (report_.crushed) return Harm::Crushed;
    const bool spiked =
        probe_.meets_spikes(gait_.box(before).grown(spike_clearance), body_.position - before);
    leaving_spikes_ = *leaving_spikes_ && spiked;
    if (spiked && !*leaving_spikes_) return Harm::Spiked;
    if (body_.position.y > probe_.terrain().abyss()) return Harm::Fell;
    return after_step && !after_step(body_, now()) ? Harm::Vetoed : Harm::None;
}

bool MovePredictor::stands_for(Tick ticks) {
    for (Tick tick = 0; tick < ticks; ++tick) {
        if (step({}) != Harm::None || !body_.supported()) return false;
    }
    return true;
}

}  // namespace ledgehound
