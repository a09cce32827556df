#include "nav/route/availability.hpp"

#include "core/random.hpp"

namespace ledgehound {

Availability::Availability(const Terrain& terrain, const Switches& switches, Tick tick,
                           Tick patience)
    : holds_until_(kNever) {
    for (int id = 0; id < std::ssize(terrain.mechanisms()); ++id) {
        const Mechanism& mechanism = terrain.mechanisms()[id];
        const Outage& outage = switches.outage(id);
        // Ground that has cracked is as good as gone.
        const bool out = outage.from != kNever && tick < outage.until;
        const bool comes_back = outage.until != kNever && patience == kNever;
        const auto soon = [&](bool lit) {
            const Tick wait = mechanism.wait_until_lit(lit, tick);
            return wait != kNever && wait <= patience;
        };
        for (const Tick change :
             {outage.from, outage.until, mechanism.piece().blink ? tick + 1 : kNever}) {
            if (change > tick) holds_until_ = std::min(holds_until_, change);
        }
        present_.push_back((!out || comes_back) && soon(true));
        absent_.push_back((outage.covers(tick) && !comes_back) || soon(false));
        fingerprint_ = mix(fingerprint_, (present_.back() ? 2 : 0) + (absent_.back() ? 1 : 0));
    }
}

bool Availability::allows(const Link& link) const {
    return std::ranges::all_of(link.needs_present, [&](int id) { return present_[id]; }) &&
           std::ranges::all_of(link.needs_absent, [&](int id) { return absent_[id]; });
}

}  // namespace ledgehound
