#include "nav/traversal/travel_mode.hpp"

#include "nav/traversal/crawl.hpp"
#include "nav/traversal/ladder.hpp"
#include "nav/traversal/rebound.hpp"
#include "nav/traversal/ride.hpp"
#include "nav/traversal/teleport.hpp"

namespace ledgehound {
namespace {

const JumpMode kJumping;
const RideMode kRiding;
const TeleportMode kTeleporting;
const LadderMode kClimbing;
const CrawlMode kCrawling;
const ReboundMode kRebounding;
constexpr auto kTravelModes = std::to_array<const TravelMode*>(
    {&kJumping, &kRiding, &kClimbing, &kCrawling, &kRebounding, &kTeleporting});

}  // namespace

std::span<const TravelMode* const> travel_modes() {
    return kTravelModes;
}

const TravelMode& mode_of(const Link& link) {
    switch (link.kind) {
        case LinkKind::Ride:
            return kRiding;
        case LinkKind::Teleport:
            return kTeleporting;
        case LinkKind::Ladder:
            return kClimbing;
        case LinkKind::Crawl:
            return kCrawling;
        case LinkKind::WallJump:
        case LinkKind::Spring:
            return kRebounding;
        case LinkKind::Parabola:
        case LinkKind::Hook:
        case LinkKind::ReverseHook:
        case LinkKind::ReverseCane:
        case LinkKind::Fall:
        case LinkKind::Turn:
            break;
    }
    return kJumping;
}

bool near_runway(const Departure& departure) {
    const Body& body = departure.body;
    const SurfaceMap& map = departure.graph.surfaces();
    // Two ticks more, as it is not asked on every tick.
    const double braking = std::abs(stopping_point(body, map.gait()) - body.position.x) +
                           2 * std::abs(body.velocity.x) * kTickSeconds;
    return departure.graph.links()[departure.link]
        .runway()
        .grown(braking + departure.slack)
        .contains(departure.spot.x);
}

}  // namespace ledgehound
