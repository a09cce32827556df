#include "view/scene/cast/next_jumps.hpp"

namespace ledgehound {
namespace {

constexpr std::size_t kMostJumpsShown = 3;
/// In tiles: a jump shows if its maker is this near the player, and fades in as that comes this
/// near to the take-off.
constexpr double kJumperWithin = 12;
constexpr double kTakeoffWithin = 6;

/// The link that it is on or making for, if that is a jump.
const Link* next_jump(const Enemy& enemy) {
    const int id = enemy.mind.navigator().follower().directions().link;
    if (id == kNoLink || !enemy.mind.is<Chase>() || enemy.mind.unaware() || enemy.action)
        return nullptr;
    const Link& link = enemy.role->router().graph().links()[id];
    const bool flies = !link.on_foot && !link.timed && link.kind != LinkKind::Teleport &&
                       link.kind != LinkKind::Ladder && link.kind != LinkKind::Crawl;
    return flies ? &link : nullptr;
}

}  // namespace

void paint_next_jumps(const Moment& moment, std::span<const Enemy* const> enemies) {
    const Vec2 player = moment.world.player().body.position;
    std::vector<const Enemy*> nearest(enemies.begin(), enemies.end());
    std::ranges::sort(nearest, {},
                      [&](const Enemy* e) { return distance(e->body.position, player); });
    std::vector<const Link*> shown;
    for (const Enemy* enemy : nearest) {
        const Vec2 feet = moment.feet_of(*enemy);
        if (shown.size() == kMostJumpsShown || distance(feet, player) > kJumperWithin) break;
        const Link* link = next_jump(*enemy);
        if (!link || std::ranges::count(shown, link) > 0) continue;
        shown.push_back(link);
        const double near =
            enemy->body.grounded() ? 2 * (1 - distance(feet, link->takeoff()) / kTakeoffWithin) : 1;
        const Colour colour = faded(faded(rgb(0xffc9a8), 0.55), near);
        for (const Vec2 point : link->arc) moment.painter.circle(point, 0.05, colour);
        moment.painter.ellipse(link->landing(), {0.35, 0.07}, colour);
    }
}

}  // namespace ledgehound
