#pragma once

#include <variant>

#include "nav/traversal/climb_executor.hpp"
#include "nav/traversal/flight.hpp"
#include "nav/traversal/teleport_executor.hpp"

namespace ledgehound {

enum class TraversalStatus {
    Running,
    Arrived,
    Missed,    ///< It came down somewhere else.
    Deferred,  ///< It has not begun, and can be tried again.
};

/// One trip along a link, as a value: the buttons for each tick, and how it is going. Each way of
/// travelling has an executor for this, and nothing else needs to know which.
class Traversal {
public:
    using Executor = std::variant<JumpExecutor, ClimbExecutor, TeleportExecutor>;

    explicit Traversal(const Executor& executor) : executor_(executor) {}

    /// For the tick after `now`.
    Buttons buttons(const Body& body, Tick now, const SurfaceMap& map);
    /// Of the body as it is after a step.
    TraversalStatus status(const Body& body, Tick now, const SurfaceMap& map) const;
    /// Runs the predictor through the rest of it.
    Flight predict(MovePredictor& predictor, const SurfaceMap& map) const;
    /// The surface that it is bound for, or `kNoSurface` for any.
    int to() const;
    /// Whether the body can let go of the buttons, as it is now, and take it up again later.
    bool can_pause(const Body& body) const {
        return std::holds_alternative<ClimbExecutor>(executor_) && body.supported();
    }

private:
    Executor executor_;
};

/// A prediction knows the body's exact state, so it needs less room from spikes than a proof.
inline constexpr double kPredictionClearance = 0.01;

}  // namespace ledgehound
