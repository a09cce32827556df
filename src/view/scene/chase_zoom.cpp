#include "view/scene/chase_zoom.hpp"

namespace ledgehound {
namespace {

constexpr double kChaserWithin = 20;  ///< Tiles.
constexpr double kWidenSeconds = 1.2;
constexpr double kNarrowSeconds = 3;
/// It stays wide for this long after a chase, or it would pump with each guard that falls.
constexpr Tick kStaysWide = 2 * kTicksPerSecond;

}  // namespace

void ChaseZoom::after_tick(const World& world) {
    const Vec2 player = world.player().body.position;
    const Box near = Box::around(player, {kChaserWithin, kChaserWithin / 2});
    const auto chases = [&](const Enemy& enemy) {
        return near.contains(enemy.body.position) && gives_chase(enemy);
    };
    count_down(held_);
    if (std::ranges::any_of(world.enemies(), chases)) held_ = kStaysWide;
    previous_ = progress_;
    progress_ = held_ > 0 ? approach(progress_, 1, kTickSeconds / kWidenSeconds)
                          : approach(progress_, 0, kTickSeconds / kNarrowSeconds);
}

double ChaseZoom::widening(double alpha) const {
    const double t = std::lerp(previous_, progress_, alpha);
    return std::lerp(1.0, kWidest, t * t * (3 - 2 * t));
}

}  // namespace ledgehound
