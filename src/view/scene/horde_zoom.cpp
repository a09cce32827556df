#include "view/scene/horde_zoom.hpp"

#include "view/scene/framing.hpp"

namespace ledgehound {
namespace {

constexpr double kHordeMargin = 3;  ///< Tiles.
// Shares of the way in a tick. It narrows slowly, so that it does not pump.
constexpr double kHordeWidening = 0.04;
constexpr double kHordeNarrowing = 0.006;

}  // namespace

HordeZoom::HordeZoom(const Level& level) : active_(camera_distance(level) > 1) {}

void HordeZoom::after_tick(const World& world, const Camera& camera) {
    if (!active_) return;
    const Vec2 half = camera.window / camera.base_scale() / 2;
    std::vector<double> needs;
    for (const Enemy& enemy : world.enemies()) {
        if (!enemy.alive()) continue;
        const Vec2 away = enemy.body.position - camera.centre;
        needs.push_back(std::max((std::abs(away.x) + kHordeMargin) / half.x,
                                 (std::abs(away.y) + kHordeMargin) / half.y));
    }
    double goal = 1;
    if (!needs.empty()) {
        const auto last =
            needs.begin() + std::lround(kShare * static_cast<double>(needs.size() - 1));
        std::ranges::nth_element(needs, last);
        goal = std::clamp(*last, 1.0, kWidest);
    }
    previous_ = widening_;
    widening_ = std::lerp(widening_, goal, goal > widening_ ? kHordeWidening : kHordeNarrowing);
}

}  // namespace ledgehound
