#include "nav/traversal/free_jump.hpp"

namespace ledgehound {
namespace {

constexpr std::size_t kMostLandings = 10;

}  // namespace

std::vector<Technique> free_techniques(const Body& body, const Gait& gait) {
    const Tick apex = gait.apex_ticks;
    std::vector<Technique> all;
    if (!body.supported()) all.push_back({Launch::WalkOff});
    if (body.climbing()) all.push_back({Launch::Drop});
    if (body.supported() || body.coyote > 0) {
        all.push_back({Launch::Jump, apex + 1});
        all.push_back({Launch::Jump, apex / 3});
        if (gait.air_jumps > 0) all.push_back({Launch::Jump, apex, gait.air_jumps, apex + 1});
    } else if (body.air_jumps > 0) {
        all.push_back({Launch::WalkOff, 0, body.air_jumps, 1});
    }
    if (gait.dash_speed > 0 && !body.dash_spent) {
        Technique dashing = all.back();
        dashing.dash = dashing.last_press(gait) + (dashing.hold + dashing.air_jumps > 0 ? apex : 1);
        all.push_back(dashing);
    }
    return all;
}

std::vector<Spot> landings_near(Vec2 feet, Tick now, const SurfaceMap& map) {
    const JumpTable& jumps = map.jump_table();
    const double across = jumps.reach(kDeepestLanding);
    std::vector<std::pair<double, Spot>> near;
    for (const int id :
         map.near({feet - Vec2{across, jumps.rise()}, feet + Vec2{across, kDeepestLanding}})) {
        if (!map[id].major) continue;
        const Vec2 local = feet - map.offset(id, now);
        const Spot spot{id, map[id].span().inset(kLandingInset).clamp(local.x)};
        const Vec2 away = map[id].at(spot.x) - local;
        // Height counts half, since falling is free.
        near.emplace_back(std::abs(away.x) + std::abs(away.y) / 2, spot);
    }
    std::ranges::stable_sort(near, {}, [](const auto& entry) { return entry.first; });
    std::vector<Spot> spots;
    for (const auto& entry : std::span(near).first(std::min(near.size(), kMostLandings)))
        spots.push_back(entry.second);
    return spots;
}

}  // namespace ledgehound
