#include "physics/switches.hpp"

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
        Outage& outage = outages_[id];
        outage = outage.covers(now + 1) ? Outage{outage.from, now + 1} : Outage{now + 1, kNever};
        ++revision_;
    }
}

bool Switches::tread(int mechanism, Tick now) {
    if (mechanism == kFixed) return false;
    const auto& crumble = terrain_->mechanisms()[mechanism].piece().crumble;
    Outage& outage = outages_[mechanism];
    if (!crumble || (outage.from != kNever && now < outage.until)) return false;
    outage.from = now + 1 + to_ticks(crumble->delay);
    outage.until = crumble->respawn > 0 ? outage.from + to_ticks(crumble->respawn) : kNever;
    ++revision_;
    return true;
}

}  // namespace ledgehound
