#include "nav/timed/reservations.hpp"

namespace ledgehound {

void Reservations::reserve(int owner, const std::vector<Crack>& cracks) {
    std::erase_if(claims_, [&](const auto& entry) { return entry.second.owner == owner; });
    for (const Crack& crack : cracks) claims_.emplace(crack.mechanism, Claim{owner, crack.tick});
}

void Reservations::expire(Tick now) {
    std::erase_if(claims_, [&](const auto& entry) { return entry.second.tick < now; });
}

bool Reservations::allows(int owner, Crack at, bool cracks, const Crumble& crumble) const {
    const Tick delay = to_ticks(crumble.delay);
    // From a crack until the piece can be stood on again.
    const Tick cycle = crumble.respawn > 0 ? delay + to_ticks(crumble.respawn) + 1 : kNever;
    bool joins = false;
    bool forestalls = false;
    const auto [first, last] = claims_.equal_range(at.mechanism);
    for (auto entry = first; entry != last; ++entry) {
        if (entry->second.owner == owner) continue;
        const Tick since = at.tick - entry->second.tick;
        if (since >= delay && since <= cycle) return false;
        joins = joins || (since >= 0 && since < delay);
        forestalls = forestalls || (since < 0 && -since <= cycle);
    }
    return !cracks || joins || !forestalls;
}

bool CrumbleModel::operator()(const Body& body, Tick tick) {
    const Crack at{body.carrier(), tick};
    if (at.mechanism == kFixed) return true;
    const std::optional<Crumble>& crumble = terrain.mechanisms()[at.mechanism].piece().crumble;
    if (!crumble) return true;
    const bool cracked = switches.tread(at.mechanism, tick);
    if (cracked) cracks.push_back(at);
    return !claimant.reservations ||
           claimant.reservations->allows(claimant.id, at, cracked, *crumble);
}

}  // namespace ledgehound
