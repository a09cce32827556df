#include "nav/bake/classify.hpp"

namespace ledgehound {
namespace {

/// An arc that is this much wider than its ends are apart doubles back.
constexpr double kDoublingBack = 0.5;
/// A fall that keeps this near to the edge for longer than this drops straight first.
constexpr double kStraightDown = 0.3;
constexpr Tick kStraightFor = 4;
/// A climb is upright if it goes less far across than this, or lands at under this share of a run.
constexpr double kUprightWidth = 1;
constexpr double kUprightSpeed = 0.25;

}  // namespace

LinkKind classify(const Link& link, const Flight& flight, const SurfaceMap& map) {
    const Manoeuvre& plan = link.manoeuvre;
    if (map.carrier(link.from) || map.carrier(link.to)) return LinkKind::Ride;
    if (flight.sprung) return LinkKind::Spring;
    if (flight.wall_jumped) return LinkKind::WallJump;
    if (flight.grabbed) return LinkKind::LedgeGrab;
    if (plan.technique.launch == Launch::Drop)
        return map[link.from].is_hold() ? LinkKind::Fall : LinkKind::ReverseHook;

    const Box box = bounds_of(link.arc);
    const double across = std::abs(link.landing().x - link.takeoff().x);
    const bool doubles_back =
        box.size().x - across > kDoublingBack ||
        (plan.turn > 0 && (plan.via - plan.takeoff) * (plan.aim - plan.via) < 0);
    if (plan.technique.launch == Launch::WalkOff) {
        if (plan.turn > kStraightFor && std::abs(plan.via - plan.takeoff) < kStraightDown)
            return LinkKind::ReverseCane;
        const bool lands_behind =
            (link.landing().x - plan.takeoff) * (plan.takeoff - plan.start) < 0;
        return lands_behind ? LinkKind::Turn : LinkKind::Fall;
    }
    if (doubles_back) return LinkKind::Turn;
    const bool climbs = link.landing().y < link.takeoff().y;
    const bool upright = across < kUprightWidth ||
                         std::abs(flight.body.velocity.x) < map.gait().run_speed * kUprightSpeed;
    return climbs && upright ? LinkKind::Hook : LinkKind::Parabola;
}

}  // namespace ledgehound
