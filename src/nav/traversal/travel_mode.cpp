#include "nav/traversal/travel_mode.hpp"

#include "nav/traversal/crawl.hpp"
#include "nav/traversal/ladder.hpp"
#include "nav/traversal/rebound.hpp"
#include "nav/traversal/ride.hpp"
#include "nav/traversal/teleport.hpp"

namespace ledgehound {
namespace {

/// A climber begins a link from this far off, in tiles.
constexpr double kClimbToStart = 5;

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
        case LinkKind::LedgeGrab:
            break;
    }
    return kJumping;
}

bool near_runway(const Departure& departure) {
    const Body& body = departure.body;
    const SurfaceMap& map = departure.graph.surfaces();
    // On a hold it may be off in height too, which only an executor puts right.
    const double slack = departure.slack + (body.climbing() ? kClimbToStart : 0);
    // Two ticks more, as it is not asked on every tick.
    const double braking =
        braking_distance(body, map.gait()) + 2 * std::abs(body.velocity.x) * kTickSeconds;
    return departure.graph.links()[departure.link]
        .runway()
        .grown(braking + slack)
        .contains(departure.spot.x);
}

}  // namespace ledgehound
