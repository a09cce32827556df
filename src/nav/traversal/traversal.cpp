#include "nav/traversal/traversal.hpp"

namespace ledgehound {
namespace {

/// A jump that is bound for no surface in particular is given up this far below where it began.
constexpr double kDeepestFreeJump = 12;

bool stands_on(int surface, const Body& body, Tick now, const SurfaceMap& map) {
    return map.locate(body, now, surface).surface == surface;
}

TraversalStatus status_of(const JumpExecutor& jump, const Body& body, Tick now,
                          const SurfaceMap& map) {
    if (!jump.begun() || !jump.finished(body, now, map)) return TraversalStatus::Running;
    return stands_on(jump.to(), body, now, map) ? TraversalStatus::Arrived
                                                : TraversalStatus::Missed;
}

TraversalStatus status_of(const ClimbExecutor& climb, const Body& body, Tick now,
                          const SurfaceMap& map) {
    if (!climb.finished(body, now, map)) return TraversalStatus::Running;
    return stands_on(climb.to(), body, now, map) ? TraversalStatus::Arrived
                                                 : TraversalStatus::Missed;
}

TraversalStatus status_of(const TeleportExecutor& teleport, const Body& body, Tick now,
                          const SurfaceMap& map) {
    if (!teleport.pressed()) return TraversalStatus::Running;
    return stands_on(teleport.to(), body, now, map) ? TraversalStatus::Arrived
                                                    : TraversalStatus::Deferred;
}

Flight prediction_of(const JumpExecutor& jump, MovePredictor& predictor, const SurfaceMap& map) {
    const double lowest = jump.to() == kNoSurface ? predictor.body().position.y + kDeepestFreeJump
                                                  : lowest_landing(jump.to(), map);
    return fly(jump, predictor, map, {.lowest = lowest});
}

Flight prediction_of(ClimbExecutor climb, MovePredictor& predictor, const SurfaceMap& map) {
    const Body& body = predictor.body();
    Flight flight{.takeoff = body.position};
    for (; flight.harm == Harm::None && !climb.finished(body, predictor.now(), map); ++flight.ticks)
        flight.harm = predictor.step(climb.buttons(body, predictor.now(), map));
    flight.body = body;
    flight.landing = map.locate(body, predictor.now(), climb.to());
    const bool there =
        flight.landing &&
        (body.grounded() ? body.velocity.x == 0 || can_stop(flight, map)
                         : ClimbExecutor::is_at(body, map[flight.landing.surface], map.gait()));
    flight.ending = flight.harm != Harm::None ? Ending::Harmed
                    : there                   ? Ending::Landed
                                              : Ending::Stalled;
    return flight;
}

/// The world does the moving, not the controller, so there is nothing to run and it cannot fail.
Flight prediction_of(const TeleportExecutor& teleport, MovePredictor& /*predictor*/,
                     const SurfaceMap& /*map*/) {
    return {.ending = Ending::Landed, .landing = teleport.landing()};
}

}  // namespace

Buttons Traversal::buttons(const Body& body, Tick now, const SurfaceMap& map) {
    return std::visit([&](auto& executor) { return executor.buttons(body, now, map); }, executor_);
}

TraversalStatus Traversal::status(const Body& body, Tick now, const SurfaceMap& map) const {
    return std::visit([&](const auto& executor) { return status_of(executor, body, now, map); },
                      executor_);
}

Flight Traversal::predict(MovePredictor& predictor, const SurfaceMap& map) const {
    return std::visit([&](const auto& executor) { return prediction_of(executor, predictor, map); },
                      executor_);
}

int Traversal::to() const {
    return std::visit([](const auto& executor) { return executor.to(); }, executor_);
}

}  // namespace ledgehound
