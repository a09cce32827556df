#include "physics/switches.hpp"

#include "core/random.hpp"

namespace ledgehound {

Switches::Switches(const Terrain& terrain) : terrain_(&terrain) {
    for (const Mechanism& mechanism : terrain.mechanisms()) {
        const auto& door = mechanism.piece().door;
        outages_.push_back({door && door->open ? -1 : kNever, kNever});
    }
}

bool Switches::present(int mechanism, Tick tick) const {
    return !outages_[mechanism].covers(tick) && terrain_->mechanisms()[mechanism].lit(tick);
}

void Switches::toggle_doors(std::string_view name, Tick now) {
    for (std::size_t id = 0; id < outages_.size(); ++id) {
        const auto& door = terrain_->mechanisms()[id].piece().door;
        if (!door || door->name != name) continue;
        const Outage was = outages_[id];
        if (was.covers(now + 1)) {
            set(id, {was.from, now + 1});
        } else {
            // One that is open now, and was about to shut, stays open: the past must not change.
            set(id, {was.covers(now) ? was.from : now + 1, kNever});
        }
    }
}

bool Switches::crack(int mechanism, Tick now) {
    const auto& crumble = terrain_->mechanisms()[mechanism].piece().crumble;
    const Outage was = outages_[mechanism];
    // Not on the very tick that it returns, which those yet to move must still be able to tell.
    if (!crumble || (was.from != kNever && now <= was.until)) return false;
    const Tick from = now + 1 + to_ticks(crumble->delay);
    set(mechanism, {from, crumble->respawn > 0 ? from + to_ticks(crumble->respawn) : kNever});
    return true;
}

void Switches::set(std::size_t mechanism, Outage outage) {
    outages_[mechanism] = outage;
    revision_ = mix(mix(mix(revision_, mechanism), outage.from), outage.until);
}

}  // namespace ledgehound
